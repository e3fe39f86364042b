//! Pig on the screen: one sheet, and a `scene` and a `tap` for each mode.

use pipsheet::drawing::{Area, Canvas, Layout, Layouts, Sheet, Stretch, Target, Type};
use pipsheet::rules::pencil::{Pencil, PencilMove, Value};
use pipsheet::rules::{Game, Seat};
use pipsheet::scene::dialogs::amount_pad;
use pipsheet::scene::{GameView, Intent, Scene, ShownSheet, Situation, Step, dice};
use pipsheet::words::NamedCell;
use pipsheet::{msg, t};

use super::rules::{Pig, PigMove, ScoreBox, Scores};

const HOLD: &str = "hold";
const SIZES: Stretch = Stretch::new([240.0, 360.0], [200.0, 300.0]);
static LAYOUTS: Layouts = Layouts { upright: SIZES, sideways: SIZES, wide: SIZES, regions: &[] };

struct PigSheet {
    score: i32,
    /// There is none in pencil.
    at_stake: Option<u16>,
}

impl Sheet for PigSheet {
    fn draw(&self, _: Layout, page: Area, canvas: &mut Canvas) {
        let [score, hold] = page.inset(16.0, 16.0).rows([2.0, 1.0], 12.0);
        canvas.ground(|ground| ground.sheet_of_paper(page));
        canvas.print(|print| print.heading(&ScoreBox.title().text(), "", score.cut_top(22.0).0));
        canvas.marks().text(&self.score.to_string(), score, Type::hand(64.0));
        let label = msg!("pig-score-label", count = self.score);
        canvas.target(Target::new(ScoreBox.to_string(), score, label, msg!("pig-score-rule")));
        if let Some(count) = self.at_stake {
            canvas.tags().text(&t!("pig-hold", count), hold, Type::bold(24.0));
            let target = Target::new(HOLD.to_owned(), hold, msg!("pig-hold", count), msg!("pig-hold-rule"));
            canvas.target(Target { is_offered: count > 0, ..target });
        }
    }
}

#[derive(Default)]
pub struct Refereed;

impl GameView for Refereed {
    type Game = Pig;

    fn scene(&self, pig: &Pig, now: &Situation) -> Scene {
        let at_stake = if pig.seat() == now.seat() { pig.at_stake } else { 0 };
        let sheet = PigSheet { score: pig.scores()[now.seat().index()], at_stake: Some(at_stake) };
        let hold = Step::new(msg!("pig-hold", count = at_stake), &PigMove::Hold(now.seat()), at_stake > 0);
        let mut scene = Scene::new(now.session, msg!("pig-prompt"), hold);
        Seat::all(scene.tabs.len()).zip(&mut scene.tabs).for_each(|(seat, tab)| tab.is_due = seat == pig.seat());
        Scene { sheet: ShownSheet::of(sheet, &LAYOUTS), dice: vec![dice::last_roll(now, 1)], ..scene }
    }

    fn tap(&self, _: &Pig, now: &Situation, target: &Target) -> Vec<Intent> {
        match target.cell == HOLD {
            true => vec![Intent::play([PigMove::Hold(now.seat())])],
            false => vec![Intent::explain(target.rule.clone())],
        }
    }
}

#[derive(Default)]
pub struct InPencil;

impl GameView for InPencil {
    type Game = Pencil<Scores>;

    fn scene(&self, game: &Self::Game, now: &Situation) -> Scene {
        let score = game.marks.0[now.seat().index()];
        let write = |total| {
            vec![Intent::Close, Intent::play([PencilMove::Set(Some(now.seat()), ScoreBox, Value::Number(total))])]
        };
        Scene {
            sheet: ShownSheet::of(PigSheet { score: score.into(), at_stake: None }, &LAYOUTS),
            dialogs: now
                .dialogs(|cell: &ScoreBox, typed| Ok(amount_pad(cell.title(), typed, [score, 999], &write, None))),
            ..Scene::in_pencil(now.session)
        }
    }

    fn tap(&self, _: &Self::Game, _: &Situation, _: &Target) -> Vec<Intent> {
        vec![Intent::ask(ScoreBox)]
    }
}
