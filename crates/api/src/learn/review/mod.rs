//! The review of a game: when each player could have known, and where advice would have done better.

mod decision;
mod moments;
mod reviewer;

use serde::{Deserialize, Serialize};
use whodunit_core::{Game, Player};
use whodunit_engine::Position;
use whodunit_format::{Code, GameInput, Label, Problem, Warning, lenient};
use whodunit_messages::{Message, message};

pub(crate) use self::decision::Decision;
use self::decision::decisions;
pub use self::moments::Moment;
use self::reviewer::{Reviewer, winning_accusation};
use super::seat;
use crate::{Budget, View};

/// A game to review.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct ReviewRequest {
    /// A seat's record or a referee's.
    pub game: GameInput,
    /// Review only this player.
    #[serde(rename = "as")]
    pub viewer: Option<Label>,
    /// Use only the first so many events.
    #[serde(default, deserialize_with = "lenient::number")]
    pub after: Option<usize>,
}

/// The review of a recorded game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct GameReview {
    /// One item for each seat whose hand the record gives.
    pub review: Vec<Review>,
    /// Parts of the game that may have been misunderstood or left out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub warnings: Vec<Warning>,
}

/// The review of one player's game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Review {
    /// The player's name.
    pub player: Label,
    /// The first event after which the player's view determined the envelope, not counting the winning accusation.
    /// It is 0 if their hand alone did, and null if no event did.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub could_have_known: Option<usize>,
    /// If false, the work budget ran out, and the player may have been able to know earlier.
    pub complete: bool,
    /// How many of the player's turns ended after that without the right accusation.
    pub missed_turns: usize,
    /// The same in words.
    pub summary: String,
    /// `summary` as data.
    pub message: Message,
    /// Up to two of a person's moves on which advice would have done clearly better, in playing order.
    pub moments: Vec<Moment>,
}

impl Review {
    /// A review that has not been worked out.
    pub(crate) fn pending(player: &str) -> Self {
        Self::new(player, message!("review-pending", player))
    }

    fn new(player: &str, message: Message) -> Self {
        Self {
            player: player.into(),
            could_have_known: None,
            complete: false,
            missed_turns: 0,
            summary: message.to_string(),
            message,
            moments: Vec::new(),
        }
    }
}

/// Reviews the game of each player whose hand the record gives.
pub fn review(request: ReviewRequest, budget: &Budget) -> Result<GameReview, Problem> {
    let ReviewRequest { game, viewer, after } = request;
    let imported = game.import(None).map_err(|problem| problem.at("/game"))?;
    View { after, viewer }.answer(imported, |game| review_game(game, budget))
}

/// Like [`review()`], for a game that is already checked.
pub fn review_game(game: &Game, budget: &Budget) -> Result<GameReview, Problem> {
    if budget.portion(budget.remaining() / 4, |part| Position::of(game).find_deal(part)) == Ok(None) {
        return Err(Problem::new(Code::Contradictory, message!("review-contradictory")));
    }
    // What is recorded after the win, such as cards that were laid down, was of no use to anybody.
    let game = game.after(winning_accusation(game).map_or(usize::MAX, |(index, _)| index + 1));
    let seats = game.setup().players().filter(|&player| game.setup().seat(player).hand.is_some());
    let views: Result<Vec<_>, Problem> =
        seats.map(|player| Ok((player, seat::seen_by(&game, player)?))).collect();
    Ok(GameReview { review: review_seats(&views?, &decisions(&game), budget), warnings: Vec::new() })
}

/// Reviews each player on what they saw. It first finds when they could have known, and then shares what is left
/// of the budget among the people's moves.
pub(crate) fn review_seats(views: &[(Player, Game)], history: &[Decision], budget: &Budget) -> Vec<Review> {
    let share = budget.remaining() / views.len().max(1) as u64;
    let reviewer = |(player, view): &(Player, Game)| {
        budget.portion(share, |part| Reviewer::new(*player, view, history, part))
    };
    let reviewers: Vec<Reviewer> = views.iter().map(reviewer).collect();
    let people = reviewers.iter().filter(|reviewer| reviewer.decisions().any(|it| it.by_person)).count();
    let share = budget.remaining() / 2 / people.max(1) as u64;
    reviewers.iter().map(|it| Review { moments: it.moments(share, budget), ..it.review() }).collect()
}
