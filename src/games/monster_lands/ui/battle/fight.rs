//! A battle under way, die by die.

use leptos::prelude::*;

use crate::games::monster_lands::rules::{CampaignMove, ClanMove, Combat, DieKind, Foe, Goal, Stage, Step, Tile};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::ui::companion::Companion;
use crate::games::monster_lands::ui::tile::WeaponTile;
use crate::games::monster_lands::words::{ability_label, foe_name};
use crate::rules::{Chance, Face, Keyword, Seat};
use crate::t;
use crate::ui::icon::Die;
use crate::ui::in_play::{DiceDue, InPlay};
use crate::words::and;

/// Who fights, how it stands, and which step is advised.
#[derive(Clone, Copy)]
struct Fighter {
    play: InPlay,
    seat: Seat,
    combat: StoredValue<Combat>,
    advised: Option<Step>,
}

impl Fighter {
    fn can(self, step: Step) -> bool {
        self.combat.read_value().check(step).is_ok()
    }
}

/// The battle as it stands, with the advised step in gold. Drawing it again updates it in place, so only a new die tumbles.
#[component]
pub fn Fight(companion: Companion, combat: Combat, advised: Option<Step>) -> impl IntoView {
    let (play, seat, library) = (companion.play, companion.seat(), companion.library);
    let fighter = Fighter { play, seat, combat: StoredValue::new(combat.clone()), advised };
    let choice = move |step: Step, label: String| {
        let text = label.clone();
        fighter.can(step).then(|| {
            view! {
                <StepButton fighter step class="choice" label>
                    {text}
                </StepButton>
            }
        })
    };
    let weapon = combat.battle.weapon.map(|_| match combat.weapon {
        Some(weapon) => view! { <WeaponTile library weapon numbers=Some(Tile(combat.battle.figures)) /> }.into_any(),
        None => view! { <p class="aside">{t!("monster-lands-weapon-spent")}</p> }.into_any(),
    });
    let defend = choice(Step::Defend, t!("monster-lands-defend", hits = combat.defense_on_offer().unwrap_or_default()));
    let endings: Vec<_> = Goal::all()
        .filter_map(|goal| choice(Step::Stop(Some(goal)), t!("monster-lands-stop-with", goal)))
        .chain(choice(Step::Stop(None), t!("monster-lands-give-up")))
        .chain(choice(Step::Fall, t!("monster-lands-fall")))
        .collect();
    let real_dice_due =
        Signal::derive(move || match play.session.with(|session| (session.uses_real_dice(), session.awaited())) {
            (true, Some(Chance::Dice(count))) => count,
            _ => 0,
        });
    view! {
        <section class="card fight" aria-label=t!("monster-lands-battle")>
            <div class="fight-head">
                <h2 class="region-title">{icons::of_foe(combat.battle.foe)}{foe_name(&combat.battle).text()}</h2>
                <p class="running-total">
                    <small>{t!("total")}</small>
                    <b class="handwriting">{combat.total()}</b>
                </p>
            </div>
            <p class="aside">{notes(&combat)}</p>
            <MonsterDice faces=combat.monster_dice.clone() hits=combat.hits() uncancelled=combat.uncancelled_hits() />
            {DieKind::all().map(|kind| view! { <DiceRow fighter kind /> }).collect_view()}
            <div class="dice-row" hidden=move || real_dice_due.get() == 0>
                <b>{t!("real-dice")}</b>
                <DiceDue play count=real_dice_due />
            </div>
            <div class="actions">{weapon}{defend}{choice(Step::Fire, t!("monster-lands-fire-weapon"))}</div>
            <div class="actions">{endings}</div>
        </section>
    }
}

#[component]
fn StepButton(
    fighter: Fighter,
    step: Step,
    #[prop(optional)] class: &'static str,
    label: String,
    children: Children,
) -> impl IntoView {
    let class = format!("cell {class}{}", if Some(step) == fighter.advised { " offered" } else { "" });
    let tap = move |_| fighter.play.tap(CampaignMove::Clan(fighter.seat, ClanMove::Step(step)));
    view! {
        <button class=class aria-label=label on:click=tap>
            {children()}
        </button>
    }
}

#[component]
fn MonsterDice(faces: Vec<Face>, hits: i32, uncancelled: i32) -> impl IntoView {
    (!faces.is_empty()).then(|| {
        let label = t!("monster-lands-monster-dice", faces = and(faces.iter().copied()), hits, uncancelled);
        view! {
            <div class="dice-row monster" role="img" aria-label=label>
                <b>{t!("monster-lands-foe", foe = Foe::Monster)}</b>
                {faces.into_iter().map(|face| view! { <Die face /> }).collect_view()}
                <span>{t!("monster-lands-hits", hits, uncancelled)}</span>
            </div>
        }
    })
}

/// The attacker's dice of one kind: those rolled, then those in hand.
#[component]
fn DiceRow(fighter: Fighter, kind: DieKind) -> impl IntoView {
    let (rolled, unrolled) = fighter.combat.with_value(|combat| (combat.rolled[kind].clone(), combat.unrolled(kind)));
    let rolled = rolled.into_iter().map(|face| match Step::Reroll(kind, face) {
        step if fighter.can(step) => view! {
            <StepButton fighter step label=t!("monster-lands-reroll-die", kind, face)>
                <Die face />
            </StepButton>
        }
        .into_any(),
        _ => view! {
            <span class="cell" role="img" aria-label=t!("monster-lands-rolled-die", kind, face)>
                <Die face />
            </span>
        }
        .into_any(),
    });
    let in_hand = (0..unrolled).map(|_| match Step::Throw(kind, 1) {
        step if fighter.can(step) => view! {
            <StepButton fighter step label=t!("monster-lands-roll-one-die", kind)>
                {icons::BLANK_DIE}
            </StepButton>
        }
        .into_any(),
        _ => view! { <span class="cell">{icons::BLANK_DIE}</span> }.into_any(),
    });
    let all_at_once = Some(Step::Throw(kind, unrolled)).filter(|step| unrolled > 1 && fighter.can(*step)).map(|step| {
        view! {
            <StepButton fighter step class="choice" label=t!("monster-lands-all-dice", kind)>
                {t!("monster-lands-all")}
            </StepButton>
        }
        .into_any()
    });
    let dice: Vec<_> = rolled.chain(in_hand).chain(all_at_once).collect();
    (!dice.is_empty()).then(|| {
        view! {
            <div class=format!("dice-row {kind}")>
                <b>{t!("monster-lands-die", kind)}</b>
                {dice}
            </div>
        }
    })
}

/// What is in play but not in the total.
fn notes(combat: &Combat) -> String {
    let abilities = combat.battle.abilities.iter().filter(|ability| combat.battle.has(*ability));
    let mut notes: Vec<_> = abilities.map(|ability| ability_label(ability).text()).collect();
    let rerolls = combat.ammo_rerolls + combat.open_rerolls;
    if rerolls > 0 && combat.stage == Stage::Attacking {
        notes.push(t!("monster-lands-rerolls-left", count = rerolls));
    }
    if combat.single_die_bonuses() > 0 {
        notes.push(t!("monster-lands-single-die-bonuses"));
    }
    notes.join(" · ")
}
