//! Chooses the one move to make now.

use whodunit_core::{Card, CardSet, Deck, Event, Game, Holder, Player};

use super::evaluation::{Evaluation, Evaluator};
use super::{NoAdvice, allowed_by_category, contenders, deduce_for_seat};
use crate::opponent::{LastTurn, OpponentModel, Posterior, Weighting};
use crate::{Budget, Deduction, Status};

/// How far a turn has come, and which suggestions are allowed. By default it has just begun, and all are allowed.
#[derive(Clone, Debug, Default)]
pub struct Turn {
    /// Whether this turn's suggestion has already been made.
    pub asked: bool,
    /// The cards within reach. It restricts only the categories of which it has a card.
    pub among: CardSet,
    /// Suggestions that must not be made.
    pub exclude: Vec<CardSet>,
}

impl Turn {
    /// The cards that `among` allows.
    pub fn allowed(&self, deck: &Deck) -> CardSet {
        allowed_by_category(deck, self.among).collect()
    }
}

/// The likeliest envelope.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    /// Its cards.
    pub cards: CardSet,
    /// The chance that all of them are right. It is 1 only if they are deduced.
    pub chance: f64,
}

impl Guess {
    /// A guess with a lower chance is not worth comparing with waiting.
    pub const MIN_CHANCE: f64 = 0.15;
}

/// The prospects of waiting for another turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waiting {
    /// The chance that no rival wins first.
    pub another_turn: f64,
    /// The chance of winning in the end.
    pub chance: f64,
    /// Whether some suggestion can still tell more about the envelope.
    pub can_learn_more: bool,
}

/// A move, with the figures behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recommendation {
    /// Make this suggestion.
    Suggest(Evaluation),
    /// Accuse, because the envelope is deduced.
    Accuse(CardSet),
    /// Accuse, because the guess is at least as good as waiting.
    Guess(Guess, Waiting),
    /// End the turn, because waiting is better than this guess.
    Pass(Guess),
    /// The game is over, or this player is out.
    NoMoreTurns,
}

/// Evaluates moves for one player. It samples the deals once, so trying many moves is cheap.
pub struct Planner<'a> {
    game: &'a Game,
    me: Player,
    deduction: Deduction<'a>,
    model: OpponentModel<'a>,
    evaluator: Evaluator<'a>,
}

impl<'a> Planner<'a> {
    /// Prepares to plan the turn of the game's `me`.
    pub fn new(game: &'a Game, weighting: Weighting, budget: &Budget) -> Result<Self, NoAdvice> {
        let (me, deduction) = deduce_for_seat(game, budget)?;
        // Half of the budget is reserved for choosing the move, and for any other advice.
        let build = |part: &Budget| OpponentModel::new(game, &deduction, LastTurn::Ended, weighting, part);
        let model = budget.portion(budget.remaining() / 2, build).ok_or(NoAdvice::Exhausted)?;
        let evaluator = Evaluator::new(game, me, &deduction, &model);
        Ok(Self { game, me, deduction, model, evaluator })
    }

    /// The move to make.
    pub fn recommend(&mut self, turn: &Turn, budget: &Budget) -> Recommendation {
        if !self.is_playing() {
            return Recommendation::NoMoreTurns;
        }
        if self.deduction.status == Status::Solved {
            return Recommendation::Accuse(self.deduction.has(Holder::Envelope));
        }
        // An accusation can follow the suggestion, so suggesting first costs nothing.
        if !turn.asked
            && let Some(suggestion) = self.best_suggestion(turn.among, &turn.exclude, budget)
        {
            return Recommendation::Suggest(suggestion);
        }
        let guess = self.guess();
        let next_suggestion =
            self.best_suggestion(CardSet::EMPTY, &[], budget).filter(|best| best.gain > 0.0);
        if !self.model.sample.is_usable() || guess.chance < Guess::MIN_CHANCE && next_suggestion.is_some() {
            return Recommendation::Pass(guess);
        }
        let waiting = self.waiting(guess, next_suggestion, budget);
        if guess.chance >= waiting.chance {
            Recommendation::Guess(guess, waiting)
        } else {
            Recommendation::Pass(guess)
        }
    }

    /// The best suggestion, with `among` and `exclude` as in a [`Turn`]. Returns `None` if they allow none.
    pub fn best_suggestion(
        &self,
        among: CardSet,
        exclude: &[CardSet],
        budget: &Budget,
    ) -> Option<Evaluation> {
        self.evaluator.best(among, exclude, budget)
    }

    /// Evaluates the suggestion of `cards`.
    pub fn evaluate(&self, cards: CardSet) -> Evaluation {
        self.evaluator.evaluate(cards)
    }

    /// The estimated chance that `card` is in the envelope.
    pub fn chance_of(&self, card: Card) -> f64 {
        self.evaluator.chances[card.index()]
    }

    /// What is certain.
    pub fn deduction(&self) -> &Deduction<'a> {
        &self.deduction
    }

    /// The odds under the opponent model. Returns `None` if the weighting is uniform.
    pub fn posterior(&self) -> Option<Posterior> {
        self.model.posterior(&self.deduction)
    }

    /// The rivals who can still win, in the order in which they play.
    pub fn contenders(&self) -> Vec<Player> {
        contenders(self.game, self.me)
    }

    /// The likeliest envelope.
    pub fn guess(&self) -> Guess {
        if self.deduction.status == Status::Solved {
            return Guess { cards: self.deduction.has(Holder::Envelope), chance: 1.0 };
        }
        let (cards, chance) = self.model.sample.likeliest(self.deduction.position.shape.envelope);
        Guess { cards, chance: (chance * self.model.reliability()).min(1f64.next_down()) }
    }

    fn is_playing(&self) -> bool {
        let ends_my_game = |event: &Event| matches!(*event, Event::Accusation { by, correct, .. } if correct || by == self.me);
        !self.game.gone().contains(self.me)
            && !self.game.entries().iter().any(|entry| !entry.ignored && ends_my_game(&entry.event))
    }

    /// It takes one more round to make `next_suggestion`, and about two more to settle what that leaves open.
    fn waiting(&mut self, guess: Guess, next_suggestion: Option<Evaluation>, budget: &Budget) -> Waiting {
        let another_turn = self.model.chance_of_another_turn(&self.contenders(), self.game.gone(), budget);
        let then = next_suggestion.map_or(guess.chance, |suggestion| {
            suggestion.confidence + (1.0 - suggestion.confidence) * another_turn.powi(2)
        });
        Waiting { another_turn, chance: another_turn * then, can_learn_more: next_suggestion.is_some() }
    }
}
