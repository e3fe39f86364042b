//! The monsters of a refereed fight.

use std::sync::Arc;

use leptos::prelude::*;

use super::board::{Board, Reading, Shown, Spot};
use super::dice::die;
use super::dwarf::tally;
use super::foe_card::{FoeCard, is_cleared};
use crate::games::drophammers::rules::{FoeId, Journey, Phase};
use crate::games::drophammers::ui::icons;
use crate::games::drophammers::words::{day_detail, foe_name, monster_rule};
use crate::t;
use crate::ui::controls::mend_tab_stop;
use crate::ui::icon::Icon;
use crate::ui::in_play::InPlay;
use crate::ui::sheet::{Ink, mark, pen_class, roving};
use crate::words::{Message, player_name};

pub fn monsters(board: Board, game: Memo<Journey>, names: Arc<[String]>) -> AnyView {
    let fight = Memo::new(move |_| {
        let game = game.read();
        let foes = &game.fight().foes;
        foes.iter().any(|foe| !is_cleared(&game, foe)).then(|| (game.day(), foes.len()))
    });
    let cleared = board.watcher.watch(|shown| shown.overlay.foes.iter().map(|foe| foe.is_cleared).collect::<Vec<_>>());
    cleared.follow(|_| mend_tab_stop(".foes"));
    let place = move |id: FoeId| {
        let is_shown =
            board.watcher.watch(move |shown| shown.overlay.foes.get(id.0).is_some_and(|foe| !foe.is_cleared));
        let names = Arc::clone(&names);
        is_shown.draw(move |is_shown| {
            let game = game.read_untracked();
            (*is_shown && id.0 < game.fight().foes.len()).then(|| card(board, &game, id, &names)).into_any()
        })
    };
    let foes = move || match fight.get() {
        None => view! { <p class="calm">{road_ahead(&game.read())}</p> }.into_any(),
        Some((_, count)) => {
            roving("foes", t!("drophammers-monsters"), (0..count).map(FoeId).map(&place).collect_view().into_any())
        }
    };
    foes.into_any()
}

fn road_ahead(game: &Journey) -> String {
    let quest = game.quest();
    let next = quest.marks.get(game.day()).filter(|_| matches!(game.phase(), Phase::ChoosingLead | Phase::Travelling));
    match next {
        Some(mark) => t!("drophammers-next-day", detail = day_detail(quest, &mark.day, Some(game.party_size()))),
        None => t!("drophammers-no-monsters-in-sight"),
    }
}

pub fn rule(play: InPlay, foe: FoeId) -> Option<Message> {
    let session = play.session.read_untracked();
    let game = session.referee().state::<Journey>()?;
    game.fight().foes.get(foe.0).map(|_| monster_rule(game.monster(foe)))
}

fn card(board: Board, game: &Journey, id: FoeId, names: &Arc<[String]>) -> AnyView {
    // The watcher's snapshot can be a moment ahead of this card, or behind it.
    let first = FoeCard::of(game, id);
    let now = move |shown: &Shown| shown.overlay.foes.get(id.0).copied().unwrap_or(first);
    let standing = board.watcher.watch(now);
    let text = |tell: fn(&FoeCard) -> String| standing.map(tell);

    let victim = (names.len() > 1).then(|| {
        let names = Arc::clone(names);
        let name = standing.map(move |foe| foe.target.map(|seat| player_name(&names, seat)).unwrap_or_default());
        let pen = text(|foe| foe.target.map(pen_class).unwrap_or_default());
        view! {
            {Icon::FORWARD}
            <bdi {..pen.class()} {..name.text()}></bdi>
        }
    });
    let dice = [0, 1].map(|position| die(&board.watcher.watch(move |shown| now(shown).dice[position])));
    let (name, names) = (foe_name(game, id).text(), Arc::clone(names));
    let cross = mark("pen-cross", &standing.map(|foe| Ink::fresh_if(foe.is_slain())));
    let content = view! {
        <bdi class="foe-name">{name.clone()}</bdi>
        <span class="foe-icon">{icons::monster(game.monster(id).icon)}{cross}</span>
        {tally(&board.watcher.watch(move |shown| Some(now(shown).hp)))}
        <span class="foe-aim" {..standing.map(|foe| foe.target.is_some()).shows()}>
            {dice.into_iter().collect_view()}
            <span
                {..standing.map(|foe| foe.landed.is_some()).either("struck", "").class()}
                {..text(FoeCard::blow).text()}
            ></span>
            {victim}
        </span>
    };
    let label = move |foe: &FoeCard| match foe.target {
        _ if foe.is_slain() => t!("drophammers-foe-slain", foe = &name),
        Some(seat) => {
            let (hp, player, damage) = (foe.hp.now, player_name(&names, seat), foe.blow());
            t!("drophammers-foe-striking", foe = &name, hp, player, damage)
        }
        None => t!("drophammers-foe-with-hp", foe = &name, hp = foe.hp.now),
    };
    let reading = Reading { state: Box::new(now), is_marked: FoeCard::is_slain, label: Box::new(label) };
    board.spot(Spot::Foe(id), "foe", reading, content.into_any())
}
