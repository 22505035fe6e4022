//! A game that can be edited, and whose edits can be taken back.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use whodunit_core::{Entry, Game};
use whodunit_format::size::Size;
use whodunit_format::{Code, EventDocument, Problem};

use super::Renamed;
use crate::saved::{self, Format};

/// How far undo reaches: so many steps, holding so many events and bytes. Stored logs rely on all three, so they may
/// only grow.
const UNDO_STEPS: usize = 500;
const UNDO_EVENTS: usize = 50_000;
const UNDO_BYTES: usize = 32 << 20;

/// An edit. Making it gives the edit that takes it back. Events count from 1.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Step {
    Insert(usize, Box<EventDocument>),
    Correct(usize, Box<EventDocument>),
    Remove(usize),
    /// With [`Renamed`], it changes the set-up.
    Replace(#[serde(with = "saved::game")] Game, Option<Renamed>),
}

/// A step that waits to be made.
#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Kept {
    pub(super) step: Step,
    #[serde(skip)]
    size: OnceLock<Size>,
}

impl Kept {
    fn events(&self) -> usize {
        if let Step::Replace(game, _) = &self.step { game.entries().len() } else { 1 }
    }

    fn size(&self) -> Size {
        *self.size.get_or_init(|| match &self.step {
            Step::Replace(game, renamed) => [Size::of(game), Size::of_document(renamed)].into_iter().sum(),
            Step::Insert(..) | Step::Correct(..) | Step::Remove(_) => Size::of_document(&self.step),
        })
    }
}

/// A game, with the changes that can be taken back or made again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Notebook {
    format: Format,
    #[serde(with = "saved::game")]
    game: Game,
    /// In both lists the last step is the next to be made.
    pub(super) undo: VecDeque<Arc<Kept>>,
    pub(super) redo: Vec<Arc<Kept>>,
    /// Whether undo reaches beyond [`UNDO_BYTES`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_deep: bool,
    #[serde(skip)]
    has_forgotten: bool,
}

impl Notebook {
    /// A notebook with `game` in it, and nothing to undo.
    pub fn new(game: Game) -> Self {
        Self {
            format: Format,
            game,
            undo: VecDeque::new(),
            redo: Vec::new(),
            is_deep: false,
            has_forgotten: false,
        }
    }

    /// Lets undo reach any number of bytes back, which a log from before that limit may rely on.
    #[doc(hidden)]
    pub fn deepen(&mut self) {
        self.is_deep = true;
    }

    /// Whether a step has passed out of undo's reach since this value was made or read. So has every earlier one.
    #[doc(hidden)]
    pub fn has_forgotten(&self) -> bool {
        self.has_forgotten
    }

    /// The size of all that can be taken back or made again.
    #[doc(hidden)]
    pub fn history_size(&self) -> Size {
        self.undo.iter().chain(&self.redo).map(|kept| kept.size()).sum()
    }

    /// The record.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn advance(&mut self, step: &Step) -> Result<(), Problem> {
        let inverse = self.make(step)?;
        self.undo.push_back(inverse);
        self.redo.clear();
        let is_too_large = |size: Size| size.spelt.max(size.memory) > UNDO_BYTES;
        while self.undo.len() > UNDO_STEPS
            || self.undo.iter().map(|kept| kept.events()).sum::<usize>() > UNDO_EVENTS
            || !self.is_deep && self.undo.len() > 1 && is_too_large(self.history_size())
        {
            self.undo.pop_front();
            self.has_forgotten = true;
        }
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<(), Problem> {
        let nothing = || Problem::new(Code::NothingToUndo, "There is no change to take back.");
        let kept = self.undo.back().cloned().ok_or_else(nothing)?;
        let inverse = self.make(&kept.step)?;
        self.undo.pop_back();
        self.redo.push(inverse);
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Problem> {
        let nothing = || Problem::new(Code::NothingToRedo, "There is no change to make again.");
        let kept = self.redo.last().cloned().ok_or_else(nothing)?;
        let inverse = self.make(&kept.step)?;
        self.redo.pop();
        self.undo.push_back(inverse);
        Ok(())
    }

    fn make(&mut self, step: &Step) -> Result<Arc<Kept>, Problem> {
        let setup = Arc::clone(self.game.setup());
        let existing = |number: usize| {
            let entry = self.game.entries().get(number.wrapping_sub(1)).cloned();
            entry.ok_or_else(|| no_such_event(&self.game, number))
        };
        let step = match *step {
            Step::Insert(number, ref event) if number == self.game.entries().len() + 1 => {
                event.append_to(&mut self.game)?;
                Step::Remove(number)
            }
            Step::Insert(number, ref event) => {
                let displaced = existing(number)?;
                self.splice(number, vec![event.to_entry(&setup)?, displaced])?;
                Step::Remove(number)
            }
            Step::Correct(number, ref event) => {
                let old = existing(number)?;
                self.splice(number, vec![event.to_entry(&setup)?])?;
                Step::Correct(number, EventDocument::of(&setup, &old).into())
            }
            Step::Remove(number) => {
                let old = existing(number)?;
                self.splice(number, Vec::new())?;
                Step::Insert(number, EventDocument::of(&setup, &old).into())
            }
            Step::Replace(ref game, ref renamed) => {
                let old = std::mem::replace(&mut self.game, game.clone());
                Step::Replace(old, renamed.as_ref().map(Renamed::reversed))
            }
        };
        Ok(Arc::new(Kept { step, size: OnceLock::new() }))
    }

    /// Puts `replacement` in the place of event `number`.
    fn splice(&mut self, number: usize, replacement: Vec<Entry>) -> Result<(), Problem> {
        let sent = (!replacement.is_empty()).then_some(number);
        let mut entries = self.game.entries().to_vec();
        entries.splice(number - 1..number, replacement);
        self.game = rebuild(&self.game, entries, sent)?;
        Ok(())
    }
}

/// `game` with other events. An error points into the request only if it lies in the event that was `sent`.
pub(super) fn rebuild(game: &Game, entries: Vec<Entry>, sent: Option<usize>) -> Result<Game, Problem> {
    let mut rebuilt = Game::new(Arc::clone(game.setup()));
    rebuilt.reserve(entries.len())?;
    for (number, entry) in (1..).zip(entries) {
        let pushed = rebuilt.push(entry).map_err(Problem::from);
        pushed.map_err(
            |problem| if Some(number) == sent { problem } else { no_longer_fits(number, problem) },
        )?;
    }
    Ok(rebuilt)
}

pub(super) fn no_longer_fits(number: usize, mut problem: Problem) -> Problem {
    problem.pointer = None;
    problem.within(format_args!("Event {number} would no longer make sense"))
}

pub(super) fn no_such_event(game: &Game, number: usize) -> Problem {
    let detail =
        format!("There is no event {number}: the notebook has {}, counted from 1.", game.entries().len());
    Problem::new(Code::EventNotFound, detail)
}
