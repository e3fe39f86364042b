//! Texts that the store has set aside, since another tab had written first.

use pipsheet::live::Kept;
use pipsheet::saves::{game_key, pass_key};
use serde_json::{Value, json};

use super::Device;

fn settle_clash(device: &mut Device, key: &str, base: Option<&str>, text: &str) {
    let clash = json!({ "key": key, "base": base, "text": text }).to_string();
    device.store.commit(vec![("sync:clash:1".to_owned(), Some(clash))]);
    device.at_desk(|desk, _| desk.settle_clashes());
    assert_eq!(device.store.starting_with("sync:clash:"), []);
}

/// The games there are once a tab's rolls have met those that another stored first.
fn games_after(stored: &str, set_aside: &str, knows_base: bool) -> Vec<String> {
    let (mut device, key) = (Device::new(1), game_key("g"));
    device.start("g");
    let base = device.library().read(&key).unwrap();
    device.play("g", set_aside);
    let text = device.library().read(&key).unwrap();
    device.library().write(&key, &base);
    device.play("g", stored);
    settle_clash(&mut device, &key, knows_base.then_some(&base), &text);
    device.games()
}

#[test]
fn a_stale_tabs_move_is_kept_and_overwrites_none() {
    assert_eq!(games_after("1", "2", true), ["1", "2"]);
    assert_eq!(games_after("1", "12", true), ["12"]);
    assert_eq!(games_after("12", "1", true), ["12"]);
}

#[test]
fn a_released_builds_text_keeps_its_key() {
    assert_eq!(games_after("1", "12", false), ["1", "12"]);
    assert_eq!(games_after("12", "1", false), ["12"]);
}

#[test]
fn two_tabs_at_a_table_lose_no_queued_tap_and_bring_back_none_that_was_answered() {
    let released: Value = serde_json::from_str(include_str!("../../released/0e56228.storage.json")).unwrap();
    let (mut device, key) = (Device::new(1), pass_key("live-20V7Q-8XM0H"));
    let with_queue = |ids: &[&str]| {
        let mut kept: Value = serde_json::from_str(released[&key].as_str().unwrap()).unwrap();
        kept["queue"] = ids.iter().map(|id| json!({ "id": id, "after": 6, "ask": { "tap": ["2 done"] } })).collect();
        kept.to_string()
    };
    device.library().write(&key, &with_queue(&["theirs"]));
    settle_clash(&mut device, &key, Some(&with_queue(&["answered"])), &with_queue(&["answered", "ours"]));
    let kept = Kept::read(&device.library().read(&key).unwrap()).unwrap();
    assert_eq!(Vec::from_iter(kept.queue.iter().map(|request| &request.id)), ["theirs", "ours"]);
}
