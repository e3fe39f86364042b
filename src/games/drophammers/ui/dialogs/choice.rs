//! Asking which move is meant, where a tap could be several.

use leptos::prelude::*;

use crate::games::drophammers::rules::{Ability, Journey, JourneyMove, RETALIATE_COST, SeatMove, Target};
use crate::games::drophammers::sheet::icons;
use crate::games::drophammers::words::{ability_name, foe_name};
use crate::ui::controls::{Button, Dialog};
use crate::ui::icon::Icon;
use crate::ui::in_play::InPlay;
use crate::words::Message;
use crate::{msg, t};

/// It is open while any of the choices is legal.
#[component]
pub fn ChoiceDialog(
    play: InPlay,
    game: Memo<Journey>,
    choices: Vec<JourneyMove>,
    on_close: Callback<()>,
) -> impl IntoView {
    let option = move |mv: JourneyMove| {
        let (icon, label) = describe(&game.read(), &mv)?;
        let on_tap = move || {
            on_close.run(());
            play.tap(&mv);
        };
        Some(view! { <Button icon label=label.with_names(&play.players()) on_tap /> })
    };
    move || {
        let options: Vec<_> = choices.iter().cloned().filter_map(option).collect();
        (!options.is_empty()).then(|| {
            view! {
                <Dialog title=t!("drophammers-choose-one") on_close>
                    <div class="actions menu">{options}</div>
                </Dialog>
            }
        })
    }
}

/// What sets a legal move apart from the others that the same tap can mean.
fn describe(game: &Journey, mv: &JourneyMove) -> Option<(Icon, Message)> {
    game.check(mv).ok()?;
    let JourneyMove::Seat(seat, choice) = mv else { return None };
    Some(match *choice {
        SeatMove::Place(Target::Heal(player) | Target::Resurrect(player), _) => {
            let sheet = &game.dwarf(player).sheet;
            (icons::HEART, msg!("drophammers-choice-dwarf", player, hp = sheet.hp.now, most = sheet.max_hp))
        }
        SeatMove::Place(Target::Strike(foe) | Target::Absorb(foe), _) => {
            let hp = game.fight().foes[foe.0].hp.now;
            (Icon::SWORD, msg!("drophammers-foe-with-hp", foe = foe_name(game, foe), hp))
        }
        SeatMove::Reflect(_) => (icons::ability(Ability::Mirror), ability_name(Ability::Mirror)),
        SeatMove::Block(_) => (icons::ability(Ability::Repulse), ability_name(Ability::Repulse)),
        SeatMove::RetaliateOn(_, face) => (
            icons::ability(Ability::Retaliate),
            msg!("drophammers-choice-reroll", player = *seat, cost = RETALIATE_COST, face),
        ),
        _ => return None,
    })
}
