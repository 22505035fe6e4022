//! No valid request can exhaust the server's memory, time or disk.

#[cfg(target_os = "linux")]
mod disk;
mod expansion;
mod history;
mod memory;
mod quotas;

use serde_json::{Value, json};

use crate::client::Client;
use crate::server::{Reply, Server};

/// The two letters by which card `number` can be typed.
fn letters(number: usize) -> String {
    [b"qxzjk"[number / 26], b'a' + (number % 26) as u8].map(char::from).iter().collect()
}

/// The header of a log whose 128 cards have 98 of `padding` in their names.
fn header(padding: char) -> String {
    let name = |number| json!(format!("{}{}", letters(number), padding.to_string().repeat(98))).to_string();
    let cards: Vec<_> = (0..128).map(name).collect();
    format!("Deck: custom\nCategory thing: {}\nPlayers: Ana (43), Ben (42), Cy (42)\n", cards.join(", "))
}

/// An event that names every card.
fn line() -> String {
    format!("Ben has one of {}", (0..128).map(letters).collect::<Vec<_>>().join(","))
}

fn log(padding: char, events: usize) -> String {
    header(padding) + &format!("{}\n", line()).repeat(events)
}

fn import(server: &Server, text: &str) -> Reply {
    server.send("POST", "/v1/notebooks", &[], text)
}

/// A notebook of 1.7 MB, with few enough events for a build without optimisation.
fn large_notebook(server: &Server) -> Client {
    Client::admitted(&import(server, &log('-', 128)))
}

/// A classic game of some 5 kB for each hundred `events`, which differs for each `mark`.
fn marked_game(mark: usize, events: usize) -> Value {
    let events = vec![json!({"type": "has", "player": "Ben", "card": "Rope"}); events];
    json!({"players": ["Ana", "Ben", format!("Cy {mark}")], "events": events})
}

fn metric(server: &Server, name: &str) -> usize {
    let text = server.get("/metrics").text;
    text.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok()).expect(name)
}
