//! What to print for a record that no deal fits.

use std::collections::BTreeMap;

use whodunit_api::why::{Conflict, Repair};
use whodunit_core::{Game, printable};
use whodunit_format::EventDocument;

use crate::output::style::{ERROR, FAINT, HEADING, OPEN};

/// More than these would bury the likely ones. `--json` has them all.
const REPAIRS_SHOWN: usize = 8;

pub(super) fn render(game: &Game, conflict: &Conflict) -> String {
    let event = |&number: &usize| {
        format!("{number:>4}. {}\n", EventDocument::of(game.setup(), &game.entries()[number - 1]).to_text())
    };
    let mut text = format!("{ERROR}No deal fits this record.{ERROR:#}\n{}\n", printable(&conflict.summary));
    text += &section("These cannot all be true", conflict.events.iter().map(event), usize::MAX);
    text += &section("Repairs, likeliest first", repairs(conflict).into_iter(), REPAIRS_SHOWN);
    if !conflict.complete {
        text += &format!(
            "\n{OPEN}The search was cut short: there may be a smaller clash, or more repairs.{OPEN:#}\n"
        );
    }
    text
}

/// The repairs of both kinds, by rank.
fn repairs(conflict: &Conflict) -> Vec<String> {
    let of_events = conflict.repairs.iter().map(|it| (it.rank, repair(it)));
    let of_setup =
        conflict.setup_repairs.iter().map(|it| (it.rank, format!("  - {}\n", printable(&it.text))));
    of_events.chain(of_setup).collect::<BTreeMap<_, _>>().into_values().collect()
}

/// The repair's sentence, and the line to put in the log.
fn repair(repair: &Repair) -> String {
    let line = repair.replace_with.as_ref().map(|event| format!("    {FAINT}{}{FAINT:#}\n", event.to_text()));
    format!("  - {}\n{}", printable(&repair.text), line.unwrap_or_default())
}

fn section(heading: &str, items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let rest = match items.len() {
        0 => return String::new(),
        count if count > most => format!("  {FAINT}and {} more, which --json lists{FAINT:#}\n", count - most),
        _ => String::new(),
    };
    format!("\n{HEADING}{heading}:{HEADING:#}\n{}{rest}", items.take(most).collect::<String>())
}
