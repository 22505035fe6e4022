//! What `serve` prints once it listens.

use std::io::Write;
use std::net::SocketAddr;

use anstyle::{Ansi256Color, Style};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use whodunit_messages::english::any_of;
use whodunit_server::Server;

pub(super) fn print(server: &Server, public_url: Option<&str>) {
    let invitation = match public_url {
        Some(url) => format!("On a phone, open {url}\n{}", qr_code(url)),
        None => for_phones(&server.network_addresses()),
    };
    let text = format!(
        "Listening on http://{}\nGames are kept in {}\n{invitation}",
        server.address(),
        whodunit_core::printable(&server.database()),
    );
    // A server whose output is closed still serves.
    anstream::stdout().write_all(text.as_bytes()).ok();
}

fn for_phones(addresses: &[SocketAddr]) -> String {
    let urls: Vec<_> = addresses.iter().map(|address| format!("http://{address}")).collect();
    let Some(likeliest) = urls.first() else { return String::new() };
    format!("On a phone in the same network, open {}\n{}", any_of(&urls), qr_code(likeliest))
}

/// The light modules are drawn, white on black, so that the code scans under any terminal theme.
fn qr_code(url: &str) -> String {
    let Ok(code) = QrCode::new(url) else { return String::new() };
    let drawing = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let style = Style::new().fg_color(Some(Ansi256Color(231).into())).bg_color(Some(Ansi256Color(16).into()));
    drawing.lines().map(|line| format!("{style}{line}{style:#}\n")).collect()
}

#[cfg(test)]
mod tests {
    use qrcode::Color;

    use super::*;

    #[test]
    fn phones_get_every_address_and_a_code_of_the_first() {
        let text = for_phones(&["192.0.2.1:8080".parse().unwrap(), "[2001:db8::1]:8080".parse().unwrap()]);
        let text = anstream::adapter::strip_str(&text).to_string();
        let (sentence, drawing) = text.split_once('\n').unwrap();
        assert!(sentence.ends_with("http://192.0.2.1:8080 or http://[2001:db8::1]:8080"));

        const MARGIN: usize = 4;
        let code = QrCode::new("http://192.0.2.1:8080").unwrap();
        let rows: Vec<Vec<char>> = drawing.lines().map(|line| line.chars().collect()).collect();
        for (index, color) in code.to_colors().into_iter().enumerate() {
            let (x, y) = (index % code.width() + MARGIN, index / code.width() + MARGIN);
            let lit = ['█', ['▀', '▄'][y % 2]].contains(&rows[y / 2][x]);
            assert_eq!(lit, color == Color::Light);
        }
    }
}
