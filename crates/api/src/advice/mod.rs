//! What to suggest, what to show, and how close the rivals are.
//!
//! ```
//! use whodunit_api::Budget;
//! use whodunit_api::advice::{AdviseRequest, advise};
//!
//! let mut request = AdviseRequest::new(
//!     "Players: Ana, Ben, Cy
//!      Me: Ana
//!      Hand: Mustard, Plum, Knife, Rope, Hall, Study",
//! );
//! request.among = ["Hall", "Lounge"].into_iter().collect();
//! let advice = advise(request, &Budget::default())?;
//! assert_eq!(advice.suggestions.len(), 6 * 6 * 2);
//! # Ok::<(), whodunit_format::Problem>(())
//! ```

mod next;
mod reasons;
mod route;
mod show;
mod turn;

pub use next::{NextKind, NextMove, Situation};
pub(crate) use reasons::Purpose;
pub use route::Route;
pub use show::{CardToShow, ShowAdvice, ShowRequest, show, show_in_game};
pub use turn::{
    Advice, AdviceMethod, AdviseRequest, LikelyAnswer, Listing, Rival, Solution, Suggestion, advise,
    advise_turn,
};

use whodunit_core::Game;
use whodunit_engine::advise::NoAdvice;
use whodunit_format::{Code, GameInput, Imported, Problem};
use whodunit_messages::message;

fn import(game: &GameInput) -> Result<Imported, Problem> {
    game.import(None).map_err(|problem| problem.at("/game"))
}

/// Comes before any other check of a request, whose refusal would hide the real cause.
fn check_is_clue(game: &Game) -> Result<(), Problem> {
    game.check_is_clue().map_err(|invalid| refusal(NoAdvice::Unsupported(invalid.message)))
}

fn refusal(cause: NoAdvice) -> Problem {
    match cause {
        NoAdvice::Unsupported(message) => Problem::new(Code::UnsupportedGame, message),
        NoAdvice::NoSeat => Problem::new(Code::NoSeat, message!("advice-no-seat")),
        NoAdvice::Contradictory => Problem::new(Code::Contradictory, message!("advice-contradictory")),
        NoAdvice::Exhausted => Problem::new(Code::BudgetExhausted, message!("advice-out-of-budget")),
    }
}
