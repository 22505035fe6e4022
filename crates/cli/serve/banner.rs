//! What `serve` prints once it listens.

use std::io::Write;

use anstyle::{Ansi256Color, Style};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use whodunit_server::Server;

pub(super) fn print(server: &Server) {
    let mut text = format!("Listening on http://{}\n", server.address());
    let urls: Vec<_> = server.network_addresses().iter().map(|address| format!("http://{address}")).collect();
    if let Some(likeliest) = urls.first() {
        text +=
            &format!("On a phone in the same network, open {}\n{}", urls.join(" or "), qr_code(likeliest));
    }
    // A server whose output is closed still serves.
    anstream::stdout().write_all(text.as_bytes()).ok();
}

/// The light modules are drawn, white on black, so that the code scans under any terminal theme.
fn qr_code(url: &str) -> String {
    let Ok(code) = QrCode::new(url) else { return String::new() };
    let drawing = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let style = Style::new().fg_color(Some(Ansi256Color(231).into())).bg_color(Some(Ansi256Color(16).into()));
    drawing.lines().map(|line| format!("{style}{line}{style:#}\n")).collect()
}
