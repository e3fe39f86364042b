//! Damage that floats off, an ability that lights up, and what the coach explains.

use crate::games::drophammers::rules::{Ability, FoeId, Journey, Phase, SheetCell, Stat};
use crate::games::drophammers::sheet::Spot;
use crate::msg;
use crate::rules::{Keyword, Seat};
use crate::ui::cues::{Cue, Topic, Victim};

pub fn cues(before: &Journey, now: &Journey, viewed: Seat) -> Vec<Cue> {
    let is_same_fight = before.day() == now.day();
    let foes = before.fight().foes.iter().zip(&now.fight().foes).enumerate().filter(|_| is_same_fight);
    let wounds =
        foes.map(|(index, (earlier, later))| (Victim::Cell(Spot::Foe(FoeId(index)).to_string()), earlier.hp, later.hp));
    let blows = now.party().map(|(seat, dwarf)| {
        let victim =
            if seat == viewed { Victim::Cell(SheetCell::Stat(Stat::Hp).to_string()) } else { Victim::Tab(seat) };
        (victim, before.dwarf(seat).sheet.hp, dwarf.sheet.hp)
    });
    let hurt = wounds.chain(blows).filter(|(_, earlier, later)| later.now < earlier.now);
    let damage = hurt.map(|(victim, earlier, later)| Cue::Damage(victim, earlier.now - later.now));

    let is_new = |ability: &Ability| now.is_unlocked(viewed, *ability) && !before.is_unlocked(viewed, *ability);
    let unlocked: Vec<_> =
        Ability::all().filter(is_new).map(|ability| Cue::Glow(Spot::Ability(ability).to_string())).collect();
    let has_newcomers = now.fight().foes.iter().skip(before.fight().foes.len()).any(|foe| foe.is_newcomer);
    let topics = [
        (has_newcomers, "drophammers-newcomers", msg!("drophammers-coach-newcomers")),
        (!unlocked.is_empty(), "drophammers-unlocked", msg!("drophammers-coach-unlocked")),
        (
            now.party().any(|(_, dwarf)| dwarf.hand.has_had_doubles()),
            "drophammers-doubles",
            msg!("drophammers-coach-doubles"),
        ),
        (now.phase() == Phase::Levelling, "drophammers-level", msg!("drophammers-coach-level")),
        (now.phase() == Phase::Reacting, "drophammers-reaction", msg!("drophammers-coach-reaction")),
    ];
    let topics = topics.into_iter().filter_map(|(applies, id, text)| applies.then_some(Cue::Teach(Topic { id, text })));
    damage.chain(unlocked).chain(topics).collect()
}
