//! The ways of devices and of Apple's browsers that cannot be found by asking for a feature.

use js_sys::Reflect;
use leptos::prelude::window;

use super::page::matches;

fn is_installed_apple_app() -> bool {
    let is_standalone = Reflect::get(&window().navigator(), &"standalone".into()).is_ok_and(|flag| flag.is_truthy());
    is_standalone || is_safari() && matches("(display-mode: standalone)")
}

/// Downloads fail in an app on an iPhone's or iPad's home screen. An iPad calls itself a Mac, but a Mac has no touch,
/// and an app in its Dock downloads.
pub fn can_download() -> bool {
    !(is_installed_apple_app() && has_touch())
}

/// Whether the browser erases a site's storage after seven days without a visit.
pub fn erases_after_a_week() -> bool {
    is_safari() && !is_installed_apple_app()
}

/// Whether this is where an iPhone or iPad opens links, and not the app on its home screen.
pub fn is_safari_on_phone() -> bool {
    erases_after_a_week() && (agent().contains("iPhone") || has_touch())
}

fn agent() -> String {
    window().navigator().user_agent().unwrap_or_default()
}

fn has_touch() -> bool {
    window().navigator().max_touch_points() > 0
}

/// What a list of devices calls this one, such as "iPhone · Safari". Product names need no translating.
pub fn device_name() -> String {
    const SYSTEMS: [(&str, &str); 7] = [
        ("iPhone", "iPhone"),
        ("iPad", "iPad"),
        ("Android", "Android"),
        ("CrOS", "Chromebook"),
        ("Windows", "Windows"),
        ("Macintosh", "Mac"),
        ("Linux", "Linux"),
    ];
    const BROWSERS: [(&str, &str); 7] = [
        ("Edg", "Edge"),
        ("SamsungBrowser", "Samsung Internet"),
        ("Firefox", "Firefox"),
        ("FxiOS", "Firefox"),
        ("Chrome", "Chrome"),
        ("CriOS", "Chrome"),
        ("Safari", "Safari"),
    ];
    let agent = agent();
    let named = |names: [(&str, &'static str); 7]| {
        names.into_iter().find(|(sign, _)| agent.contains(sign)).map(|(_, name)| name)
    };
    let system = named(SYSTEMS).map(|system| if system == "Mac" && has_touch() { "iPad" } else { system });
    let is_installed = is_installed_apple_app() || matches("(display-mode: standalone)");
    let browser = named(BROWSERS).filter(|_| !is_installed).unwrap_or("Pipsheet");
    Vec::from_iter(system.into_iter().chain([browser])).join(" · ")
}

/// Every browser on an iPhone counts, since all of them are Safari inside.
fn is_safari() -> bool {
    let agent = agent();
    agent.contains("AppleWebKit") && !["Chrome/", "Chromium/", "Android"].iter().any(|other| agent.contains(other))
}

pub fn can_vibrate() -> bool {
    Reflect::has(&window().navigator(), &"vibrate".into()) == Ok(true)
}

/// Whether the page's address would mean nothing to another device.
pub fn is_loopback() -> bool {
    matches!(window().location().hostname().as_deref(), Ok("localhost" | "127.0.0.1" | "[::1]"))
}
