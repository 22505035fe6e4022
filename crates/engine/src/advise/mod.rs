//! Advice for one player: what to suggest, when to accuse, what to show, and how close the rivals are.
//!
//! A [`Planner`] recommends one move, and can use the [opponent model](crate::opponent) for it. [`Beliefs`] rank
//! all the options by the counted odds, in which every deal that fits is equally likely.

mod answers;
mod beliefs;
mod columns;
mod evaluation;
mod forecast;
mod planner;
mod ranking;
mod rivals;

use whodunit_core::{Answering, Asking, Card, CardSet, Deck, Event, Game, Player};
use whodunit_messages::Message;

pub use beliefs::Beliefs;
pub use evaluation::Evaluation;
pub use forecast::ExpectedOutcome;
pub use planner::{Guess, Planner, Recommendation, Turn, Waiting};
pub use ranking::{LikelyCard, RankedSuggestion, Ranking};
pub use rivals::{RivalProgress, ShowOption};

use crate::{Budget, Deduction, Method, Position, Status};

/// Why there is no advice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoAdvice {
    /// The game is no [game of Clue](Game::check_is_clue), for this reason.
    Unsupported(Message),
    /// The game does not say whose it is, or what they hold.
    NoSeat,
    /// No deal fits the game.
    Contradictory,
    /// The budget ran out.
    Exhausted,
}

/// Returns whose game it is, and what they can deduce.
fn deduce_for_seat<'a>(game: &'a Game, budget: &Budget) -> Result<(Player, Deduction<'a>), NoAdvice> {
    game.check_is_clue().map_err(|invalid| NoAdvice::Unsupported(invalid.message))?;
    let setup = game.setup();
    let me = setup.me().filter(|&me| setup.seat(me).hand.is_some()).ok_or(NoAdvice::NoSeat)?;
    let deduction =
        budget.portion(budget.remaining() / 4, |part| Position::of(game).deduce(Method::Auto, part));
    if deduction.status == Status::Contradictory {
        return Err(NoAdvice::Contradictory);
    }
    Ok((me, deduction))
}

/// The rivals of `me` who can still win, in the order in which they play.
fn contenders(game: &Game, me: Player) -> Vec<Player> {
    let mut out = game.gone();
    for entry in game.entries().iter().filter(|entry| !entry.ignored) {
        if let Event::Accusation { by, correct: false, .. } = entry.event {
            out = out.with(by);
        }
    }
    game.setup().players_after(me).filter(|&player| !out.contains(player)).collect()
}

/// The players who could answer `me`, in that order.
fn responders(game: &Game, me: Player) -> impl Iterator<Item = Player> {
    game.setup().players_after(me).filter(|&player| !game.gone().contains(player))
}

/// Whom `me` can put a suggestion to: any one player where the rules allow that, or else `None`, for the table.
fn addressees(game: &Game, me: Player) -> Vec<Option<Player>> {
    let setup = game.setup();
    let has_choice = setup.asking() == Asking::Anyone && setup.answering() == Answering::First;
    let players: Vec<_> = responders(game, me).filter(|_| has_choice).map(Some).collect();
    if players.is_empty() { vec![None] } else { players }
}

/// Every two of `cards`, those of the earliest cards first.
fn pairs_of(cards: &[Card]) -> impl Iterator<Item = [Card; 2]> {
    (0..cards.len()).flat_map(move |last| (0..last).map(move |first| [cards[first], cards[last]]))
}

/// The cards that may be suggested, by category. `among` restricts only the categories of which it has a card.
fn allowed_by_category(deck: &Deck, among: CardSet) -> impl Iterator<Item = CardSet> {
    let categories = deck.categories().iter().map(|category| category.cards);
    categories.map(move |cards| if cards.intersects(among) { cards & among } else { cards })
}
