//! The three-way merge of lists of events, which all use the same names.
//!
//! Events have no ids, so a correction is told from a removal and an addition by likeness. A wrong guess loses
//! nothing: at worst the player is asked, or both versions stay.

use std::cmp::Reverse;

use similar::{Algorithm, DiffTag, capture_diff_slices};
use whodunit_format::{EventDocument, Label};

use super::dispute::{Choices, Dispute, Side};

pub(super) struct Turn {
    /// In its own copy.
    pub(super) number: usize,
    pub(super) event: EventDocument,
    /// Whether the joint set-up has all that it names.
    pub(super) fits: bool,
    text: String,
}

impl Turn {
    pub(super) fn new(number: usize, event: EventDocument, fits: bool) -> Self {
        Self { number, text: event.to_text(), event, fits }
    }

    pub(super) fn numbered(&self) -> String {
        format!("{}. {}", self.number, self.text)
    }

    fn key(&self) -> (&str, bool) {
        (&self.text, self.fits)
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

/// How much two turns share, if one may stand for the other.
type Likeness = fn(&Turn, &Turn) -> Option<usize>;

/// A correction leaves at least half of a turn's names.
fn corrected(old: &Turn, new: &Turn) -> Option<usize> {
    Some(old.names_shared_with(new)).filter(|shared| 2 * shared >= old.names().count())
}

/// Two people may have logged one turn if they agree on its asker or on its cards.
fn logged_by_both(mine: &Turn, theirs: &Turn) -> Option<usize> {
    let (one, other) = (&mine.event, &theirs.event);
    let has_same_asker = one.by.is_some() && one.by == other.by;
    let has_same_cards = one.cards == other.cards && one.card == other.card;
    (one.kind == other.kind && (has_same_asker || has_same_cards)).then(|| mine.names_shared_with(theirs))
}

/// Both lists in order, with equal and like turns side by side.
pub(super) fn align<'a>(
    old: &[&'a Turn],
    new: &[&'a Turn],
    likeness: Likeness,
) -> Vec<(Option<&'a Turn>, Option<&'a Turn>)> {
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
            let alike =
                new.iter().enumerate().filter_map(|(at, other)| Some((Reverse(likeness(turn, other)?), at)));
            let Some((_, at)) = alike.min() else {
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

/// What one side has made of one place of the base: a turn, or the end.
#[derive(Default)]
struct Place<'a> {
    added_before: Vec<&'a Turn>,
    turn: Option<&'a Turn>,
}

fn places<'a>(base: &'a [Turn], side: &'a [Turn]) -> Vec<Place<'a>> {
    let (mut places, mut added_before) = (Vec::new(), Vec::new());
    for (old, turn) in align(&Vec::from_iter(base), &Vec::from_iter(side), corrected) {
        match old {
            Some(_) => places.push(Place { added_before: std::mem::take(&mut added_before), turn }),
            None => added_before.extend(turn),
        }
    }
    places.push(Place { added_before, turn: None });
    places
}

#[derive(Default)]
pub(super) struct Woven<'a> {
    pub(super) turns: Vec<&'a Turn>,
    /// How many turns both sides had added.
    pub(super) twice: usize,
    /// Where the last turn came from.
    last_from: Option<Side>,
}

impl<'a> Woven<'a> {
    fn push(&mut self, from: Side, turn: Option<&'a Turn>) {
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

    fn keep(&mut self, side: Side, mine: Option<&'a Turn>, theirs: Option<&'a Turn>) {
        self.push(Side::Theirs, theirs.filter(|_| side != Side::Mine));
        self.push(Side::Mine, mine.filter(|_| side != Side::Theirs));
    }
}

/// Every change of either side, in its place. Where both have added at one place, theirs come first.
pub(super) fn weave<'a>(
    base: &'a [Turn],
    mine: &'a [Turn],
    theirs: &'a [Turn],
    choices: &Choices,
) -> Result<Woven<'a>, Dispute> {
    let lines = |turn: Option<&Turn>| Vec::from_iter(turn.map(|turn| turn.text.clone()));
    let mut woven = Woven::default();
    for (at, (mine, theirs)) in places(base, mine).into_iter().zip(places(base, theirs)).enumerate() {
        for (theirs, mine) in align(&theirs.added_before, &mine.added_before, logged_by_both) {
            let side = match mine.zip(theirs) {
                Some((one, other)) if one.key() != other.key() => {
                    let text = format!("Turn {} was also logged on another device, differently.", one.number);
                    choices
                        .settle(Dispute { both: true, ..Dispute::new(text, lines(mine), lines(theirs)) })?
                }
                _ => Side::Both,
            };
            woven.keep(side, mine, theirs);
        }
        let (mine, theirs) = (mine.turn, theirs.turn);
        let [was, my_key, their_key] = [base.get(at), mine, theirs].map(|turn| turn.map(Turn::key));
        if my_key == their_key {
            woven.push(Side::Both, mine);
        } else if my_key == was {
            woven.push(Side::Theirs, theirs);
        } else if their_key == was {
            woven.push(Side::Mine, mine);
        } else {
            let text = match (mine, theirs) {
                (Some(turn), Some(_)) => format!("Turn {} was also changed on another device.", turn.number),
                (Some(turn), None) => {
                    format!("Turn {} was changed here, and removed on another device.", turn.number)
                }
                (None, _) => "A turn that was removed here was changed on another device.".to_owned(),
            };
            woven.keep(choices.settle(Dispute::new(text, lines(mine), lines(theirs)))?, mine, theirs);
        }
    }
    Ok(woven)
}
