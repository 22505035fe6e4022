//! The events that clash in a contradictory game, and the repairs.

use std::collections::BTreeMap;

use whodunit_api::why::{Conflict, Repair};
use whodunit_core::Game;
use whodunit_format::EventDocument;
use whodunit_messages::{Message, message};

use crate::output::line;
use crate::output::style::{ERROR, FAINT, HEADING, OPEN, PLAIN};

/// More would hide the likely ones. `--json` has them all.
const REPAIRS_SHOWN: usize = 8;

pub(super) fn render(game: &Game, conflict: &Conflict) -> String {
    let event = |&number: &usize| {
        let event = EventDocument::of(game.setup(), &game.entries()[number - 1]);
        line(PLAIN, format_args!("{number:>4}. {}", event.to_text()))
    };
    let mut text = line(ERROR, message!("cli-contradictory")) + &line(PLAIN, &conflict.summary);
    text += &section(message!("cli-clash-heading"), conflict.events.iter().map(event), usize::MAX);
    text += &section(message!("cli-repairs-heading"), repairs(conflict).into_iter(), REPAIRS_SHOWN);
    if let Some(hint) = &conflict.hint {
        text += "\n";
        text += &line(PLAIN, &hint.text);
        text.extend(hint.slips.map(|slips| line(FAINT, message!("cli-try-slips", slips))));
    }
    if !conflict.complete {
        text += "\n";
        text += &line(OPEN, message!("cli-conflict-incomplete"));
    }
    text
}

/// The repairs of both kinds, by rank.
fn repairs(conflict: &Conflict) -> Vec<String> {
    let of_events = conflict.repairs.iter().map(|it| (it.rank, repair(it)));
    let of_setup =
        conflict.setup_repairs.iter().map(|it| (it.rank, line(PLAIN, format_args!("  - {}", it.text))));
    of_events.chain(of_setup).collect::<BTreeMap<_, _>>().into_values().collect()
}

/// The repair's sentence, and the line to put in the log.
fn repair(repair: &Repair) -> String {
    let event =
        repair.replace_with.as_ref().map(|event| line(FAINT, format_args!("    {}", event.to_text())));
    line(PLAIN, format_args!("  - {}", repair.text)) + &event.unwrap_or_default()
}

fn section(heading: Message, items: impl ExactSizeIterator<Item = String>, limit: usize) -> String {
    let rest = match items.len() {
        0 => return String::new(),
        count if count > limit => {
            format!("  {FAINT}{}{FAINT:#}\n", message!("cli-more-repairs", count = count - limit))
        }
        _ => String::new(),
    };
    format!("\n{HEADING}{heading}{HEADING:#}\n{}{rest}", items.take(limit).collect::<String>())
}
