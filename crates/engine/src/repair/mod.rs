//! Conflicts: the events that contradict each other, and the single changes that would repair the game.

mod change;
mod rank;
mod search;
mod setup;
mod values;

use whodunit_core::Game;

pub use self::change::{Change, CountBound, Repair};
pub use self::search::MAX_REPAIRS;
pub use self::setup::{SetupChange, SetupRepair};
pub use self::values::{ChangedValues, Value};
use crate::Budget;
use crate::explain::event_facts::{EventFacts, position_of};
use crate::explain::unsat_core::minimize;
use crate::explain::{Conclusion, Explanation, candidate_events, derive_steps};

/// Work for each further attempt at a smaller conflict, once there is a minimal one.
const RETRY_WORK: u64 = 200_000;

/// The events that contradict each other, and the possible repairs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// Events that cannot all be true, and the steps from them to a contradiction.
    pub explanation: Explanation,
    /// The changes of one detail of one event after which a deal fits, likeliest first.
    pub repairs: Vec<Repair>,
    /// The same for the set-up.
    pub setup_repairs: Vec<SetupRepair>,
    /// False if [`MAX_REPAIRS`] or the budget cut anything short.
    pub complete: bool,
}

/// The conflict in a game that was found to be contradictory. `None` if a deal fits after all.
pub fn conflict(game: &Game, budget: &Budget) -> Option<Conflict> {
    let share = |divisor| budget.remaining() / divisor;
    if let Ok(Some(_)) = budget.portion(share(4), |part| position_of(game, part)?.find_deal(part)) {
        return None;
    }
    let facts = EventFacts::of(game);
    let (events, minimal) = budget.portion(share(2), |part| clashing_events(&facts, part));
    let explanation = derive_steps(&facts, events, minimal, Conclusion::Contradiction, budget);
    let (mut repairs, mut setup_repairs) = (Vec::new(), Vec::new());
    let core = &explanation.events;
    let searches = [
        budget.portion(share(4) * 3, |part| search::find(game, &facts, core, &mut repairs, part)),
        setup::find(game, &facts, core, &mut setup_repairs, budget),
    ];
    let within_cap = repairs.len().max(setup_repairs.len()) <= MAX_REPAIRS;
    repairs.truncate(MAX_REPAIRS);
    setup_repairs.truncate(MAX_REPAIRS);
    rank::rank(game, &facts, &mut repairs, &mut setup_repairs, budget);
    let complete = explanation.complete && within_cap && searches.iter().all(Result::is_ok);
    Some(Conflict { explanation, repairs, setup_repairs, complete })
}

/// Events that no deal fits, and whether all of them are needed for that.
fn clashing_events(facts: &EventFacts, budget: &Budget) -> (Vec<usize>, bool) {
    let mut best = candidate_events(facts, Conclusion::Contradiction, budget);
    if minimize(facts, &mut best, &[Vec::new()], budget).is_err() {
        return (best, false);
    }
    // Minimal is not smallest: dropping early or late events first often ends in a different set.
    let oldest_first = facts.informative_events();
    let newest_first = oldest_first.iter().rev().copied().collect();
    for mut events in [oldest_first, newest_first] {
        if best.len() > 1
            && budget.portion(RETRY_WORK, |part| minimize(facts, &mut events, &[Vec::new()], part)).is_ok()
            && events.len() < best.len()
        {
            events.sort_unstable();
            best = events;
        }
    }
    (best, true)
}
