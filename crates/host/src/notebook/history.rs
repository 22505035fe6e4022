//! A game that can be edited, and whose edits can be taken back.

use std::collections::VecDeque;
use std::sync::Arc;

use whodunit_api::Problem;
use whodunit_core::{Entry, Game};

/// How far undo reaches: so many steps, holding so many events in all. Stored logs rely on both, so they may only grow.
const UNDO_STEPS: usize = 500;
const UNDO_EVENTS: usize = 50_000;

/// An edit. Making it gives the edit that takes it back. Events count from 1.
#[derive(Clone)]
pub(super) enum Step {
    Insert(usize, Entry),
    Correct(usize, Entry),
    Remove(usize),
    Replace(Game),
}

#[derive(Clone)]
pub(super) struct History {
    game: Game,
    undo: VecDeque<Arc<Step>>,
    redo: Vec<Arc<Step>>,
}

impl History {
    pub(super) fn new(game: Game) -> Self {
        Self { game, undo: VecDeque::new(), redo: Vec::new() }
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(super) fn edit(&mut self, step: Step) -> Result<(), Problem> {
        let inverse = self.make(step)?;
        self.undo.push_back(inverse);
        self.redo.clear();
        let events =
            |step: &Arc<Step>| if let Step::Replace(game) = &**step { game.entries().len() } else { 1 };
        while self.undo.len() > UNDO_STEPS || self.undo.iter().map(events).sum::<usize>() > UNDO_EVENTS {
            self.undo.pop_front();
        }
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<(), Problem> {
        let nothing = || Problem::new(409, "nothing_to_undo", "There is no change to take back.");
        let step = self.undo.pop_back().ok_or_else(nothing)?;
        let inverse = self.make(Arc::unwrap_or_clone(step))?;
        self.redo.push(inverse);
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Problem> {
        let nothing = || Problem::new(409, "nothing_to_redo", "There is no change to make again.");
        let step = self.redo.pop().ok_or_else(nothing)?;
        let inverse = self.make(Arc::unwrap_or_clone(step))?;
        self.undo.push_back(inverse);
        Ok(())
    }

    fn make(&mut self, step: Step) -> Result<Arc<Step>, Problem> {
        let count = self.game.entries().len();
        let existing = |game: &Game, number| match number {
            1.. if number <= count => Ok(game.entries()[number - 1].clone()),
            _ => Err(no_such_event(game, number)),
        };
        Ok(Arc::new(match step {
            Step::Insert(number, entry) if number == count + 1 => {
                self.game.push(entry)?;
                Step::Remove(number)
            }
            Step::Insert(number, entry) => {
                let displaced = existing(&self.game, number)?;
                self.splice(number, vec![entry, displaced])?;
                Step::Remove(number)
            }
            Step::Correct(number, entry) => {
                let old = existing(&self.game, number)?;
                self.splice(number, vec![entry])?;
                Step::Correct(number, old)
            }
            Step::Remove(number) => {
                let old = existing(&self.game, number)?;
                self.splice(number, Vec::new())?;
                Step::Insert(number, old)
            }
            Step::Replace(game) => Step::Replace(std::mem::replace(&mut self.game, game)),
        }))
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
    Problem::new(404, "event_not_found", detail)
}
