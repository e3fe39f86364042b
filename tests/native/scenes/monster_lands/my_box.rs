//! The dialogs that change "my box".

use pipsheet::games::monster_lands::rules::{Ability, CardId, Mercenary};
use pipsheet::games::monster_lands::scene::editors::{Editing, editor};
use pipsheet::games::monster_lands::stored::BOX_KEY;
use pipsheet::scene::{Block, Intent, Typed};
use serde_json::json;

use super::{BOX, SELA, Screen, lone_battle, table};

/// Opens an editor as the box's own page does, types in it, and saves. Gives the problems that it showed.
pub fn edit(screen: &mut Screen, editing: Editing, texts: &[(&str, &str)]) -> String {
    let mut typed = Typed::default();
    texts.iter().for_each(|(name, text)| typed.set((*name).to_owned(), (*text).to_owned()));
    let form = editor(&editing, &screen.kept.library, &typed).unwrap().blocks.remove(0);
    screen.act(form.intents.iter().filter(|intent| matches!(intent, Intent::Store(..))).cloned().collect(), None);
    screen.text_of(&Block::group("", [form]))
}

#[test]
fn cards_mercenaries_and_the_kit_are_edited_and_a_slip_changes_nothing() {
    let mut screen = table("").with_box(BOX);
    let shown = edit(&mut screen, Editing::Tile(Ability::W1), &[("ammo", "22")]);
    assert!(shown.contains("Ammo dice, new should be from 0 to 8."));
    edit(&mut screen, Editing::NewMercenary(Mercenary::default()), &[("name", "Sela"), ("strength", "3")]);
    let sela = CardId::of_name("Sela");
    edit(&mut screen, Editing::Mercenary(sela), &[("name", "Sela the Bold"), ("magic", "1")]);
    edit(&mut screen, Editing::Kit, &[("count-5", "0"), ("count-4", "2")]);
    edit(&mut screen, Editing::Card(CardId::of_name("Ogre")), &[("M2", "on"), ("foe", "land"), ("conquer", "14")]);
    let stored = screen.stored_box();
    assert_eq!(stored["tiles"], json!({ "W1": { "price": 5, "ammo": 2 } }));
    assert_eq!(stored["cards"], json!([{ "name": "Ogre", "type": "land", "conquer": 14, "glory": 4 }]));
    assert_eq!(
        stored["mercenaries"],
        json!([{ "name": "Sela the Bold", "id": sela.0, "strength": 3, "magic": 1, "persuasion": 0 }])
    );
    assert_eq!(stored["kit"], json!({ "gold": 0, "traps": 2 }));

    let gone = editor(&Editing::Mercenary(CardId::of_name("Sela the Bold")), &screen.kept.library, &Typed::default());
    assert_eq!(gone.err().unwrap().text(), "That card is no longer in the box.");
}

#[test]
fn a_what_if_leaves_the_box_as_it_was_and_a_namesake_is_replaced_only_after_asking() {
    let mut screen = lone_battle().with_box(BOX);
    screen.press_each("New monster | 0 | 9 | 0 | 1 | Weapon | 1s hit everyone");
    assert!(screen.read("battle-notes").contains("30.6% of the time"));
    screen.pick("Ammo dice, new", "5");
    screen.press("Fight");
    let mut screen = screen.after_closing_the_tab();
    screen.press_each("Give up | Keep the card");
    screen.fill("Name", "ogre");
    screen.press("Save");
    assert!(screen.read("refusal").starts_with(r#"The box already has "Ogre"."#));
    assert_eq!(screen.kept.library.read(BOX_KEY).unwrap(), BOX);
    screen.press(r#"Replace "Ogre""#);
    assert_eq!(screen.stored_box()["cards"], json!([{ "name": "ogre", "type": "monster", "kill": 9 }]));
    assert_eq!(screen.stored_box()["tiles"], json!({ "W1": { "price": 5, "ammo": 2 } }));
}

#[test]
fn a_box_that_cannot_be_read_is_never_overwritten() {
    let mut screen = table(SELA).with_box("{torn");
    screen.press_each("Cards | Keep Sela in my box | Save");
    assert!(screen.read("refusal").starts_with("The stored box cannot be read"));
    assert_eq!(screen.kept.library.read(BOX_KEY).unwrap(), "{torn");
}
