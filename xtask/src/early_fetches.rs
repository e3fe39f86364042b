//! What each address that a newcomer may open will need, so that `public/first-visit.js` fetches it beside the core.
//!
//! The app fetches whatever is missing here by itself, only later. `tests/browser/first-visit.spec.js` notices that.

use std::collections::BTreeSet;
use std::path::Path;

use eyre::{Result, eyre};
use pipsheet::games::{BOXES, FOLDERS};
use pipsheet::pages::shared_dice::{DAILY, JOIN};
use pipsheet::pages::{LEARN, Route};
use serde_json::{Value, json};

use crate::packs::ByPart;

/// An address needs the code and the words of each row whose `address` it starts with. Home's row is for Home alone.
pub fn table(files_of_parts: &ByPart) -> Result<Value> {
    let row = |route: Route, parts: &[&str], catalogues: &[&str]| {
        let files_of =
            |part: &&str| files_of_parts.get(*part).ok_or_else(|| eyre!("{route} needs {part}, which is no part."));
        let files: Vec<_> = parts.iter().map(files_of).collect::<Result<_>>()?;
        let code = BTreeSet::from_iter(files.into_iter().flatten());
        Ok(json!({ "address": route.href(), "code": code, "words": catalogues }))
    };
    let mut rows = vec![row(Route::Home, &["home"], &[]), row(Route::Join(None), &["live"], &["live"])];
    for (game_box, part) in BOXES.iter().zip(FOLDERS) {
        let (id, game, catalogues, setup) =
            (game_box.id(), game_box.game, game_box.catalogues(), format!("{part}_setup"));
        let with_setup = if files_of_parts.contains_key(&setup) { &*setup } else { part };
        let setup_words = format!("{id}-setup");
        let setup_words = Path::new(&format!("locales/en/{setup_words}.ftl")).exists().then_some(&*setup_words);
        let words_with = |others: &[&'static str]| Vec::from_iter(others.iter().copied().chain(setup_words));
        rows.push(row(Route::of_game(id, &[]), &[part], &catalogues));
        for form in [Route::New(id), Route::StartTable(id)] {
            rows.push(row(form, &[with_setup, "new_game"], &words_with(&catalogues)));
        }
        rows.extend(game_box.has_lesson.then(|| row(Route::of_game(id, &[LEARN]), &["guide"], &[])));
        for (_, step) in
            [(game.has_daily_game(), DAILY), (game.has_table_codes, JOIN)].into_iter().filter(|page| page.0)
        {
            rows.push(row(Route::of_game(id, &[step]), &[with_setup, "shared_dice"], &words_with(&["shared-dice"])));
        }
    }
    rows.into_iter().collect()
}
