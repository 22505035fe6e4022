//! The three-way merge of lists of events, which all use the same names.
//!
//! Events have no ids, so similarity decides between a correction and a removal plus an addition. A wrong guess loses
//! nothing: at worst the player is asked, or both versions stay.

use std::cmp::Reverse;

use similar::{Algorithm, DiffTag, capture_diff_slices};
use whodunit_core::{Entry, Setup};
use whodunit_format::{EventDocument, EventKind, Label};
use whodunit_messages::message;

use super::dispute::{Choices, Dispute, Side};
use super::interleave::interleave;

/// An event of one of the three games.
pub(super) struct NumberedEvent {
    /// Its number in the copy that it comes from.
    pub(super) number: usize,
    pub(super) event: EventDocument,
    /// The event under the merged set-up, if that has all its players and cards.
    pub(super) entry: Option<Entry>,
    text: String,
}

impl NumberedEvent {
    pub(super) fn new(number: usize, event: EventDocument, entry: Option<Entry>) -> Self {
        Self { number, text: event.to_text(), event, entry }
    }

    pub(super) fn numbered(&self) -> String {
        format!("{}. {}", self.number, self.text)
    }

    fn key(&self) -> (&str, bool) {
        (&self.text, self.entry.is_some())
    }

    fn names(&self) -> impl Iterator<Item = &Label> {
        let EventDocument { by, player, cards, card, refuted_by, .. } = &self.event;
        by.iter()
            .chain(player)
            .chain(cards.iter().flat_map(|cards| cards.iter()))
            .chain(card)
            .chain(refuted_by)
    }

    fn names_shared_with(&self, other: &Self) -> usize {
        self.names().filter(|name| other.names().any(|same| same == *name)).count()
    }
}

/// How similar two events are, or `None` if they cannot be versions of one event.
type Similarity = fn(&NumberedEvent, &NumberedEvent) -> Option<usize>;

/// A correction keeps at least half of an event's names.
fn corrected(old: &NumberedEvent, new: &NumberedEvent) -> Option<usize> {
    Some(old.names_shared_with(new)).filter(|shared| 2 * shared >= old.names().count())
}

/// Whether two devices may have logged one turn differently. Two players who ask the same cards take two turns.
fn logged_by_both(mine: &NumberedEvent, theirs: &NumberedEvent) -> Option<usize> {
    let (one, other) = (&mine.event, &theirs.event);
    let is_alike = match one.kind {
        EventKind::Suggestion | EventKind::Accusation => {
            let is_own = |card: &&Label| !other.cards.iter().any(|cards| cards.contains(card));
            one.cards.iter().flat_map(|cards| cards.iter()).filter(is_own).count() <= 1
        }
        EventKind::Has => one.card == other.card,
        EventKind::Leaves => one.player == other.player,
        EventKind::Count | EventKind::Lacks | EventKind::HasOneOf => {
            (&one.player, &one.cards) == (&other.player, &other.cards)
        }
    };
    (is_alike && (one.kind, &one.by) == (other.kind, &other.by)).then(|| mine.names_shared_with(theirs))
}

/// Both lists in order, with equal and similar events paired.
pub(super) fn align<'a>(
    old: &[&'a NumberedEvent],
    new: &[&'a NumberedEvent],
    similarity: Similarity,
) -> Vec<(Option<&'a NumberedEvent>, Option<&'a NumberedEvent>)> {
    let [old_keys, new_keys] =
        [old, new].map(|turns| turns.iter().map(|turn| turn.key()).collect::<Vec<_>>());
    let mut pairs = Vec::new();
    for hunk in capture_diff_slices(Algorithm::Myers, &old_keys, &new_keys) {
        let (old, mut new) = (&old[hunk.old_range()], &new[hunk.new_range()]);
        if hunk.tag() == DiffTag::Equal {
            pairs.extend(old.iter().zip(new).map(|(&old, &new)| (Some(old), Some(new))));
            continue;
        }
        for &turn in old {
            let similar = new
                .iter()
                .enumerate()
                .filter_map(|(at, other)| Some((Reverse(similarity(turn, other)?), at)));
            let Some((_, at)) = similar.min() else {
                pairs.push((Some(turn), None));
                continue;
            };
            pairs.extend(new[..at].iter().map(|&added| (None, Some(added))));
            pairs.push((Some(turn), Some(new[at])));
            new = &new[at + 1..];
        }
        pairs.extend(new.iter().map(|&added| (None, Some(added))));
    }
    pairs
}

/// One side's version of an event of the base, and what it added before that. The last one stands for the end.
#[derive(Default)]
struct Slot<'a> {
    added_before: Vec<&'a NumberedEvent>,
    turn: Option<&'a NumberedEvent>,
}

fn slots<'a>(base: &'a [NumberedEvent], side: &'a [NumberedEvent]) -> Vec<Slot<'a>> {
    let (mut slots, mut added_before) = (Vec::new(), Vec::new());
    for (old, turn) in align(&Vec::from_iter(base), &Vec::from_iter(side), corrected) {
        match old {
            Some(_) => slots.push(Slot { added_before: std::mem::take(&mut added_before), turn }),
            None => added_before.extend(turn),
        }
    }
    slots.push(Slot { added_before, turn: None });
    slots
}

#[derive(Default)]
pub(super) struct MergedEvents<'a> {
    pub(super) turns: Vec<&'a NumberedEvent>,
    /// How many turns both sides had added.
    pub(super) twice: usize,
    /// Where the last turn came from.
    last_from: Option<Side>,
}

impl<'a> MergedEvents<'a> {
    fn push(&mut self, from: Side, turn: Option<&'a NumberedEvent>) {
        let Some(turn) = turn else { return };
        // One side's correction can be the other's addition.
        let is_from_the_other = matches!(
            (self.last_from, from),
            (Some(Side::Mine), Side::Theirs) | (Some(Side::Theirs), Side::Mine)
        );
        if is_from_the_other && self.turns.last().is_some_and(|last| last.key() == turn.key()) {
            (self.twice, self.last_from) = (self.twice + 1, Some(Side::Both));
        } else {
            self.turns.push(turn);
            self.last_from = Some(from);
        }
    }

    fn keep(&mut self, side: Side, mine: Option<&'a NumberedEvent>, theirs: Option<&'a NumberedEvent>) {
        self.push(Side::Theirs, theirs.filter(|_| side != Side::Mine));
        self.push(Side::Mine, mine.filter(|_| side != Side::Theirs));
    }

    /// Adds what both sides have added at one place. A turn that both logged divides the events before it from those
    /// after it.
    fn add(
        &mut self,
        setup: &Setup,
        mine: &[&'a NumberedEvent],
        theirs: &[&'a NumberedEvent],
        choices: &Choices,
    ) -> Result<(), Dispute> {
        let mut runs = [Vec::new(), Vec::new()];
        for (theirs, mine) in align(theirs, mine, logged_by_both) {
            let shared = match mine.zip(theirs) {
                Some((one, other)) if one.key() == other.key() => Some(Side::Both),
                Some((one, _)) => {
                    let message = message!("dispute-logged-differently", number = one.number);
                    // Nobody leaves twice.
                    let both = one.event.kind != EventKind::Leaves;
                    let dispute = Dispute { both, ..Dispute::new(message, lines(mine), lines(theirs)) };
                    Some(choices.settle(dispute)?).filter(|&side| side != Side::Both)
                }
                None => None,
            };
            if let Some(side) = shared {
                self.add_runs(setup, &std::mem::take(&mut runs));
                self.keep(side, mine, theirs);
            } else {
                runs[0].extend(theirs);
                runs[1].extend(mine);
            }
        }
        self.add_runs(setup, &runs);
        Ok(())
    }

    /// `runs` are the events that only they, and that only I, have logged.
    fn add_runs(&mut self, setup: &Setup, runs: &[Vec<&'a NumberedEvent>; 2]) {
        let [theirs, mine] =
            runs.each_ref().map(|run| Vec::from_iter(run.iter().map(|turn| turn.entry.as_ref())));
        for (run, index) in interleave(setup, [&theirs, &mine]) {
            self.push([Side::Theirs, Side::Mine][run], Some(runs[run][index]));
        }
    }
}

fn lines(turn: Option<&NumberedEvent>) -> Vec<String> {
    Vec::from_iter(turn.map(|turn| turn.text.clone()))
}

/// Applies the changes of both sides.
pub(super) fn merge_events<'a>(
    setup: &Setup,
    base: &'a [NumberedEvent],
    mine: &'a [NumberedEvent],
    theirs: &'a [NumberedEvent],
    choices: &Choices,
) -> Result<MergedEvents<'a>, Dispute> {
    let mut merged = MergedEvents::default();
    for (at, (mine, theirs)) in slots(base, mine).into_iter().zip(slots(base, theirs)).enumerate() {
        merged.add(setup, &mine.added_before, &theirs.added_before, choices)?;
        let (mine, theirs) = (mine.turn, theirs.turn);
        let [was, my_key, their_key] = [base.get(at), mine, theirs].map(|turn| turn.map(NumberedEvent::key));
        if my_key == their_key {
            merged.push(Side::Both, mine);
        } else if my_key == was {
            merged.push(Side::Theirs, theirs);
        } else if their_key == was {
            merged.push(Side::Mine, mine);
        } else {
            let message = match (mine, theirs) {
                (Some(turn), Some(_)) => message!("dispute-changed-twice", number = turn.number),
                (Some(turn), None) => {
                    message!("dispute-changed-and-removed", number = turn.number)
                }
                (None, _) => message!("dispute-removed-and-changed"),
            };
            merged.keep(choices.settle(Dispute::new(message, lines(mine), lines(theirs)))?, mine, theirs);
        }
    }
    Ok(merged)
}
