//! Games to send.

use serde_json::{Value, json};

/// The envelope holds Plum, and the rest is open.
pub(crate) const LOG: &str = "Players: Ana, Ben, Cy
Me: Ana
Hand: Mustard, Green, Knife, Rope, Hall, Study
Ana suggests Plum, Rope, Study: nobody shows
Ben suggests White, Wrench, Lounge: Cy shows
";

/// The same game as [`LOG`].
pub(crate) fn easy() -> Value {
    json!({
        "players": ["Ana", "Ben", "Cy"],
        "me": "Ana",
        "hand": ["Mustard", "Green", "Knife", "Rope", "Hall", "Study"],
        "events": [
            {"type": "suggestion", "by": "Ana", "cards": ["Plum", "Rope", "Study"], "refuted_by": "nobody"},
            {"type": "suggestion", "by": "Ben", "cards": ["White", "Wrench", "Lounge"], "refuted_by": "Cy"},
        ],
    })
}

/// [`easy`] with its events repeated until there are `events` of them.
pub(crate) fn long(events: usize) -> Value {
    let mut game = easy();
    game["events"] = game["events"].as_array().unwrap().iter().cycle().take(events).cloned().collect();
    game
}

/// Flags under which [`pigeonhole`] keeps a thread busy for as long as its client waits.
pub(crate) const ENDLESS_WORK: [&str; 4] = ["--work", "1000000000000000", "--workers", "1"];

/// 57 cards that must fit into 56 places, which `engine=sat` cannot see in any useful time.
pub(crate) fn pigeonhole() -> Value {
    let cards: Vec<_> = (0..121).map(|card| format!("c{card}")).collect();
    let players: Vec<_> = (0..15).map(|player| format!("p{player}")).collect();
    let outsiders = players[7..].iter().map(String::as_str).chain(["envelope"]);
    let events: Vec<_> =
        outsiders.map(|it| json!({"type": "lacks", "player": it, "cards": cards[..57]})).collect();
    json!({"deck": {"categories": [{"name": "thing", "cards": cards}]}, "players": players, "events": events})
}
