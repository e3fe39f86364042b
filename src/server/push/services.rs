//! Which addresses the server will post to. A subscription's is user input.

use url::{Origin, Url};

/// The push services of Chrome and its kin, of Chromium, and of Firefox.
const HOSTS: [&str; 3] = ["fcm.googleapis.com", "jmt17.google.com", "updates.push.services.mozilla.com"];
/// Edge's and Safari's have many hosts.
const DOMAINS: [&str; 2] = [".notify.windows.com", ".push.apple.com"];
const LONGEST_ADDRESS: usize = 2048;

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Notices")]
#[group(id = "notices")]
pub struct Options {
    /// Also post notices to this push service, such as https://push.example.org. It can be repeated
    #[arg(long, value_name = "URL", env = "PIPSHEET_PUSH_SERVICE", value_delimiter = ',', value_parser = origin)]
    push_service: Vec<Origin>,
    /// How push services can reach you: mailto:… or https://… [default: the site's address]
    #[arg(long, value_name = "URL", env = "PIPSHEET_PUSH_CONTACT", value_parser = contact)]
    pub push_contact: Option<String>,
}

impl Options {
    /// The address as it will be asked for, if it is a push service's.
    pub fn allowed(&self, endpoint: &str) -> Option<Url> {
        let address = Url::parse(endpoint).ok().filter(|_| endpoint.len() <= LONGEST_ADDRESS)?;
        let is_listed = |host: &str| HOSTS.contains(&host) || DOMAINS.iter().any(|domain| host.ends_with(domain));
        let is_known =
            address.scheme() == "https" && address.port().is_none() && address.domain().is_some_and(is_listed);
        let is_plain = address.username().is_empty() && address.password().is_none() && is_of_the_web(&address);
        (is_plain && (is_known || self.push_service.contains(&address.origin()))).then_some(address)
    }
}

pub fn origin(text: &str) -> Result<Origin, &'static str> {
    let address = Url::parse(text).ok().filter(is_of_the_web);
    address.map(|address| address.origin()).ok_or("give an address that starts with https:// or http://")
}

fn is_of_the_web(address: &Url) -> bool {
    matches!(address.scheme(), "https" | "http")
}

fn contact(text: &str) -> Result<String, &'static str> {
    let is_contact = Url::parse(text).is_ok_and(|address| matches!(address.scheme(), "mailto" | "https"));
    is_contact.then(|| text.to_owned()).ok_or("give an address that starts with mailto: or https://")
}

#[test]
fn only_the_browsers_push_services_are_allowed() {
    let options = Options { push_service: Vec::new(), push_contact: None };
    for known in [
        "https://fcm.googleapis.com/fcm/send/a:b",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
    ] {
        assert_eq!(options.allowed(known).map(String::from).as_deref(), Some(known));
    }
    for other in [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example/a",
        "https://fcm.googleapis.com@push.example/a",
        "https://push.example\\@fcm.googleapis.com/a",
        "https://user@fcm.googleapis.com/a",
        "https://notpush.apple.com/a",
        "https://push.example/#.push.apple.com",
        "blob:https://fcm.googleapis.com/a",
        "",
    ] {
        assert_eq!(options.allowed(other), None, "{other}");
    }
}
