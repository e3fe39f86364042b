//! What is seen to happen: a march, blows and blocks, a level and an unlocked ability. And what the coach explains.

use crate::drawing::Icon;
use crate::games::drophammers::rules::{Ability, Due, FoeId, Journey, Phase, SheetCell, Stat};
use crate::games::drophammers::sheet::{Spot, icons};
use crate::games::drophammers::words::ability_name;
use crate::msg;
use crate::rules::{Game, Keyword, Seat};
use crate::ui::cues::{Cue, Place, Topic};

pub fn cues(before: &Journey, now: &Journey, viewed: Seat) -> Vec<Cue> {
    let is_new = |ability: &Ability| now.is_unlocked(viewed, *ability) && !before.is_unlocked(viewed, *ability);
    let unlocked: Vec<_> = Ability::all().filter(is_new).collect();
    let unlock =
        |ability: &Ability| Cue::Cheer(at(Spot::Ability(*ability)), icons::ability(*ability), ability_name(*ability));
    let level = |seat| {
        let [earlier, level] = [before, now].map(|game| game.dwarf(seat).sheet.level);
        (level > earlier)
            .then(|| Cue::Cheer(dwarf_at(seat, viewed, Stat::Xp), icons::XP, msg!("drophammers-level-reached", level)))
    };

    let mut cues = blows(before, now, viewed);
    cues.extend(wounds(before, now, viewed));
    cues.extend(march(before, now));
    cues.extend(Seat::all(now.party_size()).filter_map(level));
    cues.extend(unlocked.iter().map(unlock));
    cues.extend(topics(before, now, !unlocked.is_empty()).map(Cue::Teach));
    cues
}

fn at(spot: Spot) -> Place {
    Place::Cell(spot.to_string())
}

fn dwarf_at(seat: Seat, viewed: Seat, stat: Stat) -> Place {
    if seat == viewed { at(Spot::Cell(SheetCell::Stat(stat))) } else { Place::Tab(seat) }
}

/// A wide screen has the whole map, and a phone its strip.
fn march(before: &Journey, now: &Journey) -> Vec<Cue> {
    let Some(reached) = now.day().checked_sub(1).filter(|_| now.day() > before.day()) else { return Vec::new() };
    let from = reached.checked_sub(1).map(|left| at(Spot::Mark(left)));
    vec![Cue::Walk { from, to: at(Spot::Mark(reached)) }, Cue::Walk { from: None, to: at(Spot::Cell(SheetCell::Day)) }]
}

/// Each monster goes for its target as the attacks land. One that is blocked meets a shield.
fn blows(before: &Journey, now: &Journey, viewed: Seat) -> Vec<Cue> {
    let landed_in = |game: &Journey| {
        let may_still_react = matches!(game.phase(), Phase::Reacting | Phase::Rolling(Due::MonsterReroll(..)));
        (!may_still_react && game.fight().foes.iter().any(|foe| foe.attack.is_some())).then(|| game.round())
    };
    let foes = now.fight().foes.iter().enumerate().filter(|_| landed_in(now) != landed_in(before));
    let attacks = foes.filter_map(|(index, foe)| Some((FoeId(index), foe.attack.as_ref()?)));
    let mut cues = Vec::new();
    for (foe, attack) in attacks.filter(|_| landed_in(now).is_some()) {
        let target = dwarf_at(attack.target, viewed, Stat::Hp);
        cues.push(Cue::Strike { from: at(Spot::Foe(foe)), to: target.clone() });
        cues.extend(attack.is_blocked().then(|| Cue::Cheer(target, Icon::SHIELD, msg!("drophammers-blocked"))));
    }
    cues
}

fn wounds(before: &Journey, now: &Journey, viewed: Seat) -> Vec<Cue> {
    let foes = before.fight().foes.iter().zip(&now.fight().foes).enumerate().filter(|_| before.day() == now.day());
    let of_foes = foes.map(|(index, (earlier, later))| (at(Spot::Foe(FoeId(index))), earlier.hp, later.hp));
    let of_dwarves = now
        .party()
        .map(|(seat, dwarf)| (dwarf_at(seat, viewed, Stat::Hp), before.dwarf(seat).sheet.hp, dwarf.sheet.hp));
    let hurt = of_foes.chain(of_dwarves).filter(|(_, earlier, later)| later.now < earlier.now);
    hurt.map(|(place, earlier, later)| Cue::Damage(place, earlier.now - later.now)).collect()
}

fn topics(before: &Journey, now: &Journey, has_unlocked: bool) -> impl Iterator<Item = Topic> {
    let has_newcomers = now.fight().foes.iter().skip(before.fight().foes.len()).any(|foe| foe.is_newcomer);
    let has_doubles = now.party().any(|(_, dwarf)| dwarf.hand.has_had_doubles());
    let all = [
        (has_newcomers, "drophammers-newcomers", msg!("drophammers-coach-newcomers")),
        (has_unlocked, "drophammers-unlocked", msg!("drophammers-coach-unlocked")),
        (has_doubles, "drophammers-doubles", msg!("drophammers-coach-doubles")),
        (now.phase() == Phase::Levelling, "drophammers-level", msg!("drophammers-coach-level")),
        (now.phase() == Phase::Reacting, "drophammers-reaction", msg!("drophammers-coach-reaction")),
    ];
    all.into_iter().filter_map(|(applies, id, text)| applies.then_some(Topic { id, text }))
}
