//! A game that can be edited, and with its undo history.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use whodunit_core::{Entry, Game};
use whodunit_format::size::Size;
use whodunit_format::{Code, EventDocument, EventKind, Problem};
use whodunit_messages::{Message, message};

use super::Renamed;
use crate::saved::{self, SavedFormat};

/// The limits of the undo history. Stored logs rely on all three, so they must never be lowered.
const UNDO_STEPS: usize = 500;
const UNDO_EVENTS: usize = 50_000;
const UNDO_BYTES: usize = 32 << 20;

/// An edit that can be reversed: applying it gives its inverse. Events count from 1.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum UndoStep {
    Insert(usize, Box<EventDocument>),
    Correct(usize, Box<EventDocument>),
    Remove(usize),
    /// With [`Renamed`], it changes the set-up.
    Replace(#[serde(with = "saved::game")] Game, Option<Renamed>),
}

impl UndoStep {
    fn format(&self) -> SavedFormat {
        match self {
            Self::Insert(_, event) | Self::Correct(_, event) if event.kind == EventKind::Count => {
                SavedFormat::WithCounts
            }
            Self::Insert(..) | Self::Correct(..) | Self::Remove(_) => SavedFormat::Basic,
            Self::Replace(game, _) => SavedFormat::of_game(game),
        }
    }
}

/// A step in the undo or redo list, with its size cached.
#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct HistoryEntry {
    pub(super) step: UndoStep,
    #[serde(skip)]
    size: OnceLock<Size>,
}

impl HistoryEntry {
    fn events(&self) -> usize {
        if let UndoStep::Replace(game, _) = &self.step { game.entries().len() } else { 1 }
    }

    fn size(&self) -> Size {
        *self.size.get_or_init(|| match &self.step {
            UndoStep::Replace(game, renamed) => {
                [Size::of(game), Size::of_document(renamed)].into_iter().sum()
            }
            UndoStep::Insert(..) | UndoStep::Correct(..) | UndoStep::Remove(_) => {
                Size::of_document(&self.step)
            }
        })
    }
}

/// A game, with the changes that can be undone and redone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Notebook {
    /// It never goes back, since the undo history may still need it.
    format: SavedFormat,
    #[serde(with = "saved::game")]
    game: Game,
    /// In both lists the last step is the next to be applied.
    pub(super) undo: VecDeque<Arc<HistoryEntry>>,
    pub(super) redo: Vec<Arc<HistoryEntry>>,
    /// Whether [`UNDO_BYTES`] does not apply.
    #[serde(rename = "is_deep", default, skip_serializing_if = "std::ops::Not::not")]
    has_unlimited_size: bool,
    #[serde(skip)]
    has_dropped_steps: bool,
}

impl Notebook {
    /// A notebook with `game` in it, and nothing to undo.
    pub fn new(game: Game) -> Self {
        Self {
            format: SavedFormat::of_game(&game),
            game,
            undo: VecDeque::new(),
            redo: Vec::new(),
            has_unlimited_size: false,
            has_dropped_steps: false,
        }
    }

    /// Lets the undo history take any number of bytes, for replaying a log that was written before that limit.
    pub fn lift_size_limit(&mut self) {
        self.has_unlimited_size = true;
    }

    /// Whether the limits have dropped a step from the undo history since this value was created or deserialized.
    pub fn has_dropped_steps(&self) -> bool {
        self.has_dropped_steps
    }

    /// The size of the undo and redo history.
    pub fn history_size(&self) -> Size {
        self.undo.iter().chain(&self.redo).map(|entry| entry.size()).sum()
    }

    /// The oldest saved form that can hold the game and its history.
    pub fn format(&self) -> SavedFormat {
        self.format
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn record(&mut self, step: &UndoStep) -> Result<(), Problem> {
        let inverse = self.apply_step(step)?;
        self.format = self.format.max(step.format());
        self.undo.push_back(inverse);
        self.redo.clear();
        let is_too_large = |size: Size| size.spelt.max(size.memory) > UNDO_BYTES;
        while self.undo.len() > UNDO_STEPS
            || self.undo.iter().map(|entry| entry.events()).sum::<usize>() > UNDO_EVENTS
            || !self.has_unlimited_size && self.undo.len() > 1 && is_too_large(self.history_size())
        {
            self.undo.pop_front();
            self.has_dropped_steps = true;
        }
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<(), Problem> {
        let nothing = || Problem::new(Code::NothingToUndo, message!("notebook-nothing-to-undo"));
        let entry = self.undo.back().cloned().ok_or_else(nothing)?;
        let inverse = self.apply_step(&entry.step)?;
        self.undo.pop_back();
        self.redo.push(inverse);
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Problem> {
        let nothing = || Problem::new(Code::NothingToRedo, message!("notebook-nothing-to-redo"));
        let entry = self.redo.last().cloned().ok_or_else(nothing)?;
        let inverse = self.apply_step(&entry.step)?;
        self.redo.pop();
        self.undo.push_back(inverse);
        Ok(())
    }

    /// Returns the inverse step.
    fn apply_step(&mut self, step: &UndoStep) -> Result<Arc<HistoryEntry>, Problem> {
        let setup = Arc::clone(self.game.setup());
        let existing = |number: usize| {
            let entry = self.game.entries().get(number.wrapping_sub(1)).cloned();
            entry.ok_or_else(|| Problem::new(Code::EventNotFound, no_such_event(&self.game, number)))
        };
        let step = match *step {
            UndoStep::Insert(number, ref event) if number == self.game.entries().len() + 1 => {
                event.append_to(&mut self.game)?;
                UndoStep::Remove(number)
            }
            UndoStep::Insert(number, ref event) => {
                let displaced = existing(number)?;
                self.splice(number, vec![event.to_entry(&setup)?, displaced])?;
                UndoStep::Remove(number)
            }
            UndoStep::Correct(number, ref event) => {
                let old = existing(number)?;
                self.splice(number, vec![event.to_entry(&setup)?])?;
                UndoStep::Correct(number, EventDocument::of(&setup, &old).into())
            }
            UndoStep::Remove(number) => {
                let old = existing(number)?;
                self.splice(number, Vec::new())?;
                UndoStep::Insert(number, EventDocument::of(&setup, &old).into())
            }
            UndoStep::Replace(ref game, ref renamed) => {
                let old = std::mem::replace(&mut self.game, game.clone());
                UndoStep::Replace(old, renamed.as_ref().map(Renamed::reversed))
            }
        };
        Ok(Arc::new(HistoryEntry { step, size: OnceLock::new() }))
    }

    /// Replaces event `number` with the events of `replacement`.
    fn splice(&mut self, number: usize, replacement: Vec<Entry>) -> Result<(), Problem> {
        let sent = (!replacement.is_empty()).then_some(number);
        let mut entries = self.game.entries().to_vec();
        entries.splice(number - 1..number, replacement);
        self.game = rebuild(&self.game, entries, sent)?;
        Ok(())
    }
}

/// `game` with other events. An error has a JSON pointer only if it is in the event that the request `sent`.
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
    problem.wrap(|problem| message!("notebook-event-no-longer-fits", number, problem))
}

pub(super) fn no_such_event(game: &Game, number: usize) -> Message {
    message!("notebook-no-such-event", number, count = game.entries().len())
}
