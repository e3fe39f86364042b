//! The monsters of a refereed fight.

use std::sync::Arc;

use leptos::prelude::*;

use super::board::{Board, Reading, Shown, Spot};
use super::dice::die;
use super::dwarf::tally;
use super::standing::{Standing, is_cleared};
use crate::rules::drophammers::{FoeId, Journey, Phase};
use crate::ui::parts::blocks::{line, live};
use crate::ui::parts::{Ink, icon, mark, mend_tab_stop, roving};
use crate::ui::table::{Table, pen_class};
use crate::words::drophammers::{day_detail, foe_name, monster_rule};
use crate::words::player_name;

pub fn monsters(board: Board, game: Memo<Journey>, names: Arc<[String]>) -> AnyView {
    let fight = Memo::new(move |_| {
        let game = game.read();
        let foes = &game.fight().foes;
        foes.iter().any(|foe| !is_cleared(&game, foe)).then(|| (game.day(), foes.len()))
    });
    let cleared = board.watcher.watch(|shown| shown.play.foes.iter().map(|foe| foe.is_cleared).collect::<Vec<_>>());
    cleared.follow(|_| mend_tab_stop(".foes"));
    let place = move |id: FoeId| {
        let is_shown = board.watcher.watch(move |shown| shown.play.foes.get(id.0).is_some_and(|foe| !foe.is_cleared));
        let names = Arc::clone(&names);
        is_shown.draw(move |is_shown| {
            let game = game.read_untracked();
            (*is_shown && id.0 < game.fight().foes.len()).then(|| card(board, &game, id, &names)).into_any()
        })
    };
    live(move || match fight.get() {
        None => line("calm", &road_ahead(&game.read())),
        Some((_, count)) => {
            roving("foes", "Monsters".to_owned(), (0..count).map(FoeId).map(&place).collect_view().into_any())
        }
    })
}

fn road_ahead(game: &Journey) -> String {
    let quest = game.quest();
    let next = quest.marks.get(game.day()).filter(|_| matches!(game.phase(), Phase::ChoosingLead | Phase::Travelling));
    next.map_or("No monsters in sight.".to_owned(), |mark| {
        format!("Next: {}", day_detail(quest, &mark.day, Some(game.party_size())))
    })
}

pub fn rule(table: Table, foe: FoeId) -> Option<String> {
    let session = table.session.read_untracked();
    let game = session.referee().state::<Journey>()?;
    game.fight().foes.get(foe.0).map(|_| monster_rule(game.monster(foe)))
}

fn card(board: Board, game: &Journey, id: FoeId, names: &Arc<[String]>) -> AnyView {
    // The watcher's snapshot can be a moment ahead of this card, or behind it.
    let first = Standing::of(game, id);
    let now = move |shown: &Shown| shown.play.foes.get(id.0).copied().unwrap_or(first);
    let standing = board.watcher.watch(now);
    let text = |tell: fn(&Standing) -> String| standing.map(tell);

    let victim = (names.len() > 1).then(|| {
        let names = Arc::clone(names);
        let name = standing.map(move |foe| foe.target.map(|seat| player_name(&names, seat)).unwrap_or_default());
        let pen = text(|foe| foe.target.map(pen_class).unwrap_or_default());
        view! { {icon("forward")}<bdi {..pen.class()} {..name.text()}></bdi> }
    });
    let dice = [0, 1].map(|position| die(&board.watcher.watch(move |shown| now(shown).dice[position])));
    let (name, names) = (foe_name(game, id), Arc::clone(names));
    let cross = mark("pen-cross", &standing.map(|foe| Ink::fresh_if(foe.is_slain())));
    let content = view! {
        <bdi class="foe-name">{name.clone()}</bdi>
        <span class="foe-icon">{icon(&format!("monster-{}", game.monster(id).icon))}{cross}</span>
        {tally(&board.watcher.watch(move |shown| Some(now(shown).hp)))}
        <span class="foe-aim" {..standing.map(|foe| foe.target.is_some()).shows()}>
            {dice.into_iter().collect_view()}
            <span {..standing.map(|foe| foe.landed.is_some()).either("struck", "").class()} {..text(Standing::blow).text()}></span>
            {victim}
        </span>
    };
    let label = move |foe: &Standing| match foe.target {
        _ if foe.is_slain() => format!("{name}, slain"),
        Some(seat) => format!("{name}, {} HP, strikes {} for {}", foe.hp.now, player_name(&names, seat), foe.blow()),
        None => format!("{name}, {} HP", foe.hp.now),
    };
    let reading = Reading { state: Box::new(now), is_marked: Standing::is_slain, label: Box::new(label) };
    board.spot(Spot::Foe(id), "foe", reading, content.into_any())
}
