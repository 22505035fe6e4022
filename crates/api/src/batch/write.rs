//! Writing an answer straight from a deduction's bit sets.
//!
//! A report names every card once for each holder. Building those lists and escaping each name anew costs
//! more than the deduction, so here each name is escaped once. The bytes are those that serde gives for
//! [`CheckAnswer`], and a test holds them to that.

use serde::Serialize;
use whodunit_core::{CardSet, Holder, Setup};
use whodunit_engine::Shares;

use crate::report::Cells;
use crate::{CheckAnswer, Odds, Report};

/// Appends `answer`, whose report has no cells, with `cells` in their places.
pub(super) fn answer_with_cells(out: &mut Vec<u8>, answer: &CheckAnswer<'_>, cells: &Cells<'_>) {
    let CheckAnswer { id, meta, report, claims, line, error } = answer;
    object(out, |out| {
        optional(out, "id", id);
        optional(out, "meta", meta);
        if let Some(report) = report {
            key(out, "report");
            object(out, |out| report_fields(out, report, cells));
        }
        optional(out, "claims", claims);
        optional(out, "line", line);
        optional(out, "error", error);
    });
}

fn report_fields(out: &mut Vec<u8>, report: &Report, cells: &Cells<'_>) {
    let Report {
        status,
        complete,
        checked,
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
    let names = EscapedNames::of(cells.setup);
    field(out, "status", status);
    field(out, "complete", complete);
    optional(out, "checked", checked);
    optional(out, "solution", solution);
    if conflict.is_none() {
        holdings(out, cells, &names);
    }
    field(out, "decided_by", decided_by);
    if let Some(Odds { method, deals, error, reason, cards: _ }) = odds {
        key(out, "odds");
        object(out, |out| {
            field(out, "method", method);
            optional(out, "deals", deals);
            optional(out, "error", error);
            optional(out, "reason", reason);
            if let Some(shares) = &cells.shares {
                key(out, "cards");
                object(out, |out| chances(out, cells, shares, &names));
            }
        });
    }
    optional(out, "reading", reading);
    optional(out, "conflict", conflict);
    optional(out, "warnings", &Some(warnings).filter(|warnings| !warnings.is_empty()));
}

fn holdings(out: &mut Vec<u8>, &Cells { setup, deduction, .. }: &Cells<'_>, names: &EscapedNames) {
    let lists = |out: &mut Vec<u8>, holder| {
        let (has, maybe) = (deduction.has(holder), deduction.maybe(holder));
        names.list(out, b"\"has\":[", has);
        names.list(out, b",\"lacks\":[", setup.deck().cards() - has - maybe);
        names.list(out, b",\"maybe\":[", maybe);
    };
    key(out, "players");
    out.push(b'[');
    for player in setup.players() {
        separate(out);
        object(out, |out| {
            key(out, "name");
            names.write(out, names.first_holder + player.index());
            lists(out, player.into());
        });
    }
    out.push(b']');
    for holder in setup.holders().filter(|holder| !matches!(holder, Holder::Player(_))) {
        key(out, setup.name_of(holder));
        object(out, |out| lists(out, holder));
    }
}

fn chances(
    out: &mut Vec<u8>,
    &Cells { setup, deduction, .. }: &Cells<'_>,
    shares: &Shares,
    names: &EscapedNames,
) {
    let possible = |holder| (holder, deduction.has(holder) | deduction.maybe(holder));
    let holders: Vec<(Holder, CardSet)> = setup.holders().map(possible).collect();
    for card in setup.hidden_cards() {
        separate(out);
        names.write_as_key(out, card.index());
        object(out, |out| {
            for (row, &(holder, _)) in holders.iter().enumerate().filter(|(_, (_, can))| can.contains(card)) {
                names.write_as_key(out, names.first_holder + row);
                value(out, &shares.of(holder, card));
                out.push(b',');
            }
            out.pop_if(|last| *last == b',');
        });
    }
}

/// The names of the cards and then of the holders, as JSON strings, each followed by a comma.
struct EscapedNames {
    text: Vec<u8>,
    /// Where each name starts, and at the end where the last one stops.
    starts: Vec<usize>,
    first_holder: usize,
}

impl EscapedNames {
    /// Copying so many bytes and dropping the surplus is quicker than copying a varying number.
    const PIECE: usize = 32;

    fn of(setup: &Setup) -> Self {
        let first_holder = setup.deck().cards().len();
        let count = first_holder + setup.holders().count();
        let (mut text, mut starts) = (Vec::with_capacity(count * Self::PIECE), Vec::with_capacity(count + 1));
        starts.push(0);
        let cards = setup.deck().cards().iter().map(|card| setup.deck().name(card).as_str());
        for name in cards.chain(setup.holders().map(|holder| setup.name_of(holder))) {
            value(&mut text, &name);
            text.push(b',');
            starts.push(text.len());
        }
        text.extend([0; Self::PIECE]);
        Self { text, starts, first_holder }
    }

    #[inline(always)]
    fn write(&self, out: &mut Vec<u8>, index: usize) {
        let (start, length) = (self.starts[index], self.starts[index + 1] - self.starts[index]);
        if length <= Self::PIECE {
            let end = out.len() + length;
            out.extend_from_slice(&self.text[start..][..Self::PIECE]);
            out.truncate(end);
        } else {
            out.extend_from_slice(&self.text[start..][..length]);
        }
    }

    #[inline]
    fn write_as_key(&self, out: &mut Vec<u8>, index: usize) {
        self.write(out, index);
        out.pop();
        out.push(b':');
    }

    #[inline]
    fn list(&self, out: &mut Vec<u8>, opening: &[u8], cards: CardSet) {
        out.extend_from_slice(opening);
        cards.iter().for_each(|card| self.write(out, card.index()));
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
#[inline(always)]
fn key(out: &mut Vec<u8>, name: &str) {
    separate(out);
    out.push(b'"');
    out.extend_from_slice(name.as_bytes());
    out.extend_from_slice(b"\":");
}

#[inline]
fn field(out: &mut Vec<u8>, name: &str, content: &impl Serialize) {
    key(out, name);
    value(out, content);
}

#[inline]
fn optional(out: &mut Vec<u8>, name: &str, content: &Option<impl Serialize>) {
    if let Some(content) = content {
        field(out, name, content);
    }
}

pub(super) fn value(out: &mut Vec<u8>, content: &impl Serialize) {
    serde_json::to_writer(out, content).expect("answers have only string keys, and memory takes any write");
}
