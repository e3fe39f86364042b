//! For `make run LAN=1`: finds this computer's address on the home network by reading its interfaces.
//!
//! The address goes to standard output for make, and its QR code to standard error for the person.

use std::net::{IpAddr, Ipv4Addr};
use std::process::ExitCode;

use qrcodegen::{QrCode, QrCodeEcc};

/// Interfaces of containers, virtual machines and VPNs, which a phone cannot reach.
const VIRTUAL: [&str; 10] = ["docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg"];
const QUIET_ZONE: i32 = 4;

fn main() -> ExitCode {
    match announce() {
        Ok(address) => {
            println!("{address}");
            ExitCode::SUCCESS
        }
        Err(why) => {
            eprintln!("error: {why}");
            ExitCode::FAILURE
        }
    }
}

fn announce() -> Result<Ipv4Addr, Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let port: u16 = arguments.next().and_then(|port| port.parse().ok()).ok_or("PORT must be a port number.")?;
    let address = match arguments.next() {
        Some(given) => given.parse().map_err(|_| "ADDRESS must be an IPv4 address.")?,
        None => home_address()?.ok_or("This computer is on no private network. Join one, or give ADDRESS=.")?,
    };
    let url = format!("http://{address}:{port}/");
    eprintln!("{}==> Phones on this network can open {url}", draw(&QrCode::encode_text(&url, QrCodeEcc::Low)?));
    Ok(address)
}

fn home_address() -> std::io::Result<Option<Ipv4Addr>> {
    let is_real = |name: &str| !VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
    let interfaces = if_addrs::get_if_addrs()?.into_iter().filter(|interface| is_real(&interface.name));
    let private = interfaces.filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) if address.is_private() => Some(address),
        _ => None,
    });
    // Home routers mostly hand out 192.168 addresses, which are the highest of the private ones.
    Ok(private.max())
}

/// Two rows to a line, in black on white whatever the terminal's theme.
fn draw(code: &QrCode) -> String {
    let span = -QUIET_ZONE..code.size() + QUIET_ZONE;
    let glyph = |x, y| match (code.get_module(x, y), code.get_module(x, y + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    let mut picture = String::new();
    for y in span.clone().step_by(2) {
        picture += "\x1b[30;107m";
        picture.extend(span.clone().map(|x| glyph(x, y)));
        picture += "\x1b[0m\n";
    }
    picture
}
