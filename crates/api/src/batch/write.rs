//! Writing an answer straight from a deduction's bit sets.
//!
//! A report names every card once for each holder. Building those lists and escaping each name anew costs
//! more than the deduction, so here each name is escaped once. The bytes are those that serde gives for
//! [`CheckAnswer`], and a test holds them to that.

use serde::Serialize;
use whodunit_core::{CardSet, Deck, Holder, Setup};
use whodunit_engine::Deduction;

use crate::{CheckAnswer, Report};

/// Appends `answer`, whose report has no holdings, with those of `deduction` in their place.
pub(super) fn answer_with_holdings(
    out: &mut Vec<u8>,
    answer: &CheckAnswer<'_>,
    setup: &Setup,
    deduction: &Deduction,
) {
    let CheckAnswer { id, meta, report, claims, line, error } = answer;
    object(out, |out| {
        optional(out, "id", id);
        optional(out, "meta", meta);
        if let Some(report) = report {
            key(out, "report");
            object(out, |out| report_fields(out, report, setup, deduction));
        }
        optional(out, "claims", claims);
        optional(out, "line", line);
        optional(out, "error", error);
    });
}

fn report_fields(out: &mut Vec<u8>, report: &Report, setup: &Setup, deduction: &Deduction) {
    let Report {
        status,
        complete,
        solution,
        players: _,
        envelope: _,
        face_down: _,
        decided_by,
        odds,
        reading,
        conflict,
        warnings,
    } = report;
    field(out, "status", status);
    field(out, "complete", complete);
    optional(out, "solution", solution);
    if conflict.is_none() {
        holdings(out, setup, deduction);
    }
    field(out, "decided_by", decided_by);
    optional(out, "odds", odds);
    optional(out, "reading", reading);
    optional(out, "conflict", conflict);
    optional(out, "warnings", &Some(warnings).filter(|warnings| !warnings.is_empty()));
}

fn holdings(out: &mut Vec<u8>, setup: &Setup, deduction: &Deduction) {
    let names = EscapedNames::of(setup.deck());
    let lists = |out: &mut Vec<u8>, holder| {
        let (has, maybe) = (deduction.has(holder), deduction.maybe(holder));
        for (name, cards) in [("has", has), ("lacks", setup.deck().cards() - has - maybe), ("maybe", maybe)] {
            key(out, name);
            names.list(out, cards);
        }
    };
    key(out, "players");
    out.push(b'[');
    for player in setup.players() {
        separate(out);
        object(out, |out| {
            field(out, "name", &setup.name_of(player));
            lists(out, player.into());
        });
    }
    out.push(b']');
    for holder in setup.holders().filter(|holder| !matches!(holder, Holder::Player(_))) {
        key(out, setup.name_of(holder));
        object(out, |out| lists(out, holder));
    }
}

/// The names of a deck as JSON strings, each followed by a comma.
struct EscapedNames {
    text: Vec<u8>,
    /// Where each card's name starts, and at the end where the last one stops.
    starts: Vec<usize>,
}

impl EscapedNames {
    fn of(deck: &Deck) -> Self {
        let count = deck.cards().len();
        let mut names = Self { text: Vec::with_capacity(count * 20), starts: Vec::with_capacity(count + 1) };
        names.starts.push(0);
        for card in deck.cards() {
            value(&mut names.text, &deck.name(card).as_str());
            names.text.push(b',');
            names.starts.push(names.text.len());
        }
        names
    }

    fn list(&self, out: &mut Vec<u8>, cards: CardSet) {
        out.push(b'[');
        // Neighbours in the deck are copied in one piece.
        let mut run = 0..0;
        for index in cards.iter().map(|card| card.index()) {
            if run.end != self.starts[index] {
                out.extend_from_slice(&self.text[run.clone()]);
                run.start = self.starts[index];
            }
            run.end = self.starts[index + 1];
        }
        out.extend_from_slice(&self.text[run]);
        out.pop_if(|last| *last == b',');
        out.push(b']');
    }
}

fn object(out: &mut Vec<u8>, fields: impl FnOnce(&mut Vec<u8>)) {
    out.push(b'{');
    fields(out);
    out.push(b'}');
}

fn separate(out: &mut Vec<u8>) {
    if !matches!(out.last(), Some(b'{' | b'[')) {
        out.push(b',');
    }
}

/// `name` is one of ours, and needs no escaping.
#[inline]
fn key(out: &mut Vec<u8>, name: &str) {
    separate(out);
    out.push(b'"');
    out.extend_from_slice(name.as_bytes());
    out.extend_from_slice(b"\":");
}

fn field(out: &mut Vec<u8>, name: &str, content: &impl Serialize) {
    key(out, name);
    value(out, content);
}

fn optional(out: &mut Vec<u8>, name: &str, content: &Option<impl Serialize>) {
    if let Some(content) = content {
        field(out, name, content);
    }
}

pub(super) fn value(out: &mut Vec<u8>, content: &impl Serialize) {
    serde_json::to_writer(out, content).expect("answers have only string keys, and memory takes any write");
}
