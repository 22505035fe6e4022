//! The example requests of the OpenAPI description.

use serde_json::{Value, json};

pub(crate) const TEXT_LOG: &str = "\
Players: Ana, Ben, Cy
Me: Ana
Hand: Mustard, Green, Knife, Rope, Hall, Study

Ana suggests Plum, Knife, Lounge: Cy shows Lounge
Cy suggests Green, Wrench, Hall: Ana shows Hall
Ana suggests Plum, Rope, Study: nobody shows
";

pub(crate) const SHEET: &str = "\
Players:,Ana,Ben,Cy
Me:,Ana
Hand:,Mustard,Green,Knife,Rope,Hall,Study

Player,Suspect,Weapon,Room,Shown by,Card
Ana,Plum,Knife,Lounge,Cy,Lounge
Ana,Plum,Rope,Study,nobody,
";

pub(crate) fn game() -> Value {
    json!({
        "players": ["Ana", "Ben", "Cy"],
        "me": "Ana",
        "hand": ["Mustard", "Green", "Knife", "Rope", "Hall", "Study"],
        "events": [
            {"type": "suggestion", "by": "Ana", "cards": ["Plum", "Knife", "Lounge"], "refuted_by": "Cy", "shown": "Lounge"},
            {"type": "suggestion", "by": "Cy", "cards": ["Green", "Wrench", "Hall"], "refuted_by": "Ana", "shown": "Hall"},
            {"type": "suggestion", "by": "Ana", "cards": ["Plum", "Rope", "Study"], "refuted_by": "nobody"},
        ],
    })
}

pub(crate) fn claim() -> Value {
    json!({"type": "has", "player": "envelope", "card": "Plum"})
}

pub(crate) fn batch() -> String {
    format!("{}\n", json!({"id": "friday", "game": game(), "claims": [claim()]}))
}
