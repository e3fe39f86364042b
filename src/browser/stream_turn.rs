//! Over HTTP/1.1 a browser has six connections to a host, for all its tabs. So only the few tabs that were used last
//! may hold a stream open.

use std::collections::BTreeSet;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::{page, random};

const MOST_STREAMS: usize = 3;

#[wasm_bindgen]
extern "C" {
    type BroadcastChannel;
    type Claim;

    /// Firefox refuses one where storage is blocked.
    #[wasm_bindgen(constructor, catch)]
    fn new(name: &str) -> Result<BroadcastChannel, JsValue>;

    #[wasm_bindgen(method, setter)]
    fn set_onmessage(this: &BroadcastChannel, listener: &JsValue);

    #[wasm_bindgen(method, js_name = postMessage)]
    fn post(this: &BroadcastChannel, tab: &str);

    #[wasm_bindgen(method)]
    fn close(this: &BroadcastChannel);

    #[wasm_bindgen(method, getter = data)]
    fn tab(this: &Claim) -> String;
}

struct Channel(BroadcastChannel);

impl Drop for Channel {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// Whether this tab may hold one, for as long as the calling component lives. A hidden tab never may.
pub fn follow() -> Memo<bool> {
    let (this_tab, channel) = (random::token(), BroadcastChannel::new("pipsheet-streams").ok());
    let (used_since, is_hidden) = (RwSignal::new(BTreeSet::new()), RwSignal::new(true));
    let hear =
        Closure::<dyn Fn(Claim)>::new(move |claim: Claim| _ = used_since.try_update(|tabs| tabs.insert(claim.tab())));
    channel.as_ref().inspect(|channel| channel.set_onmessage(&hear.into_js_value()));
    let channel = StoredValue::new_local(channel.map(Channel));
    let claim = move || {
        let was_hidden = is_hidden.get_untracked();
        (was_hidden != document().hidden()).then(|| is_hidden.set(!was_hidden));
        if !document().hidden() && (was_hidden || !used_since.read_untracked().is_empty()) {
            used_since.write().clear();
            channel.read_value().iter().for_each(|Channel(channel)| channel.post(&this_tab));
        }
    };
    claim();
    for event in ["visibilitychange", "focus", "pointerdown", "keydown"] {
        let claim = claim.clone();
        page::on_window(event, move |_| claim());
    }
    Memo::new(move |_| !is_hidden.get() && used_since.read().len() < MOST_STREAMS)
}
