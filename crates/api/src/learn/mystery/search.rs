//! The search for a puzzle of a given level.
//!
//! Each attempt plays random turns until they decide the envelope, drops every turn that is not needed, and grades
//! what is left. Only what is true decides the outcome, and never which witness the engine found.

use rand::Rng;
use whodunit_core::{CardSet, Deal, Event, Fact, Game, Holder, PlayerSet, SetupDraft};
use whodunit_engine::explain::{Hint, hints};
use whodunit_engine::{Exhausted, Position};
use whodunit_format::{Code, Problem};
use whodunit_messages::message;

use super::clues::Case;
use crate::Budget;
use crate::why::Level;

const MIN_CLUES: usize = 5;
/// What is still pleasant to solve on paper: the clues, the steps in all, and the steps of one case.
const MAX_CLUES: usize = 12;
const MAX_STEPS: usize = 45;
const MAX_STEPS_IN_A_HINT: usize = 12;
/// An attempt whose envelope is still open after so many turns is given up.
const MAX_TURNS: usize = 60;
/// After so many attempts, the deck is taken to allow no puzzle of the level.
const MAX_ATTEMPTS: usize = 5_000;
/// The budget's steps for one attempt, and for each clue that it draws or reads.
const STEPS_PER_ATTEMPT: u64 = 1_000_000;
const STEPS_PER_CLUE: u64 = 10;

/// A record that leaves exactly one solution, and has no clue to spare.
#[derive(Clone, Debug)]
pub struct Mystery {
    /// The record of the first player.
    pub game: Game,
    /// The envelope.
    pub solution: CardSet,
    /// The hardest kind of reasoning that it needs.
    pub level: Level,
    pub(super) hints: Vec<Hint>,
}

impl Mystery {
    /// The puzzle of this `level` and `seed`, with the deck, the players and the rule for answering of `table`.
    /// With `counts`, the clues are counts whatever the deck.
    pub fn generate(
        table: &SetupDraft,
        counts: bool,
        level: Level,
        seed: u64,
        budget: &Budget,
    ) -> Result<Self, Problem> {
        let rng = &mut whodunit_play::seeded(seed, level as u64);
        for _ in 0..MAX_ATTEMPTS {
            // An attempt that had less than its share could end differently, and so give another puzzle.
            if budget.remaining() < STEPS_PER_ATTEMPT {
                return Err(Problem::new(Code::BudgetExhausted, message!("mystery-out-of-budget")));
            }
            let case = Case::deal(table, counts, rng)?;
            let attempt = budget.portion(STEPS_PER_ATTEMPT, |part| Self::attempt(&case, rng, part));
            if let Ok(Some(puzzle)) = attempt
                && puzzle.level == level
            {
                return Ok(puzzle);
            }
        }
        let message = message!("mystery-none", level = level.as_str(), players = table.seats.len());
        Err(Problem::new(Code::InvalidPuzzle, message))
    }

    fn attempt(case: &Case, rng: &mut impl Rng, budget: &Budget) -> Result<Option<Self>, Exhausted> {
        let Some(mut clues) = play_until_solved(case, rng, budget)? else { return Ok(None) };
        let mut needed = 0;
        while needed < clues.len() && needed <= MAX_CLUES {
            let clue = clues.remove(needed);
            if other_solution(case, &clues, budget)?.is_some() {
                clues.insert(needed, clue);
                needed += 1;
            }
        }
        if !(MIN_CLUES..=MAX_CLUES).contains(&clues.len()) {
            return Ok(None);
        }
        let (mut game, solution) = (case.start.clone(), case.deal[Holder::Envelope]);
        if clues.into_iter().try_for_each(|clue| game.push(clue)).is_err() {
            return Ok(None);
        }
        let hints = hints(&game, &[], Fact::Has(Holder::Envelope, solution), budget)?;
        let level = hints.iter().map(|hint| Level::of(&hint.steps)).max().unwrap_or(Level::Basic);
        Ok(fits_on_paper(&hints).then_some(Self { game, solution, level, hints }))
    }
}

/// Random turns that decide the envelope, unless that takes too many.
fn play_until_solved(
    case: &Case,
    rng: &mut impl Rng,
    budget: &Budget,
) -> Result<Option<Vec<Event>>, Exhausted> {
    let (setup, mut clues) = (case.start.setup(), Vec::new());
    let mut other = other_solution(case, &clues, budget)?;
    for by in setup.players().cycle().take(MAX_TURNS) {
        let Some(deal) = &other else { break };
        budget.spend(STEPS_PER_CLUE)?;
        let clue = case.clue(by, rng);
        let still_fits = clue.holds_in(setup, PlayerSet::EMPTY, deal);
        clues.push(clue);
        if !still_fits {
            other = other_solution(case, &clues, budget)?;
        }
    }
    Ok(other.is_none().then_some(clues))
}

/// A deal that fits `clues` and has another envelope than the true one.
fn other_solution(case: &Case, clues: &[Event], budget: &Budget) -> Result<Option<Deal>, Exhausted> {
    budget.spend(STEPS_PER_CLUE * clues.len() as u64)?;
    let mut position = Position::new(case.start.setup());
    clues.iter().for_each(|clue| position.add_event(clue, PlayerSet::EMPTY));
    position.add(Fact::not_all(Holder::Envelope, case.deal[Holder::Envelope]));
    position.find_deal(budget)
}

/// Whether the argument is short, and has no case within a case.
fn fits_on_paper(hints: &[Hint]) -> bool {
    let steps = hints.iter().flat_map(|hint| &hint.steps);
    steps.clone().count() <= MAX_STEPS
        && steps.into_iter().all(|step| step.depth <= 1)
        && hints.iter().all(|hint| hint.steps.len() <= MAX_STEPS_IN_A_HINT)
}
