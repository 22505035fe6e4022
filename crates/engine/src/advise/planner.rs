//! Chooses the one move to make now.

use std::cell::OnceCell;

use whodunit_core::{Card, CardSet, Deck, Entry, Event, Game, Holder, Player};

use super::evaluation::{Evaluation, Evaluator};
use super::{Beliefs, NoAdvice, allowed_by_category, contenders, deduce_for_seat};
use crate::opponent::{
    Effort, LastTurn, OpponentModel, Outlook, Posterior, Race, Weighting, count_envelopes,
};
use crate::{Budget, Deduction, Status};

/// The rollouts overstate the chance that no rival wins, most of all among strong players. It is raised to this power.
const CAUTION: f64 = 1.25;
/// Waiting for a rival to guess wrongly could go on for ever, so a player guesses after this many suggestions for
/// each card of the deck. That is long after suggestions have stopped telling anything.
const PATIENCE: f64 = 1.5;
/// On a board, a suggestion in a room on the way may teach nothing.
const PATIENCE_ON_BOARD: f64 = 4.0;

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
    /// End the turn, although nothing more can be learnt, because the rivals' guesses are likely to be wrong.
    LetRivalsGuess(Guess, Waiting),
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
    race: OnceCell<Race<'a>>,
}

impl<'a> Planner<'a> {
    /// Prepares to plan the turn of the game's `me`.
    pub fn new(game: &'a Game, weighting: Weighting, budget: &Budget) -> Result<Self, NoAdvice> {
        Self::with_effort(game, weighting, Effort::FULL, budget)
    }

    /// Like [`Planner::new`], with another `effort` than that of advice.
    pub fn with_effort(
        game: &'a Game,
        weighting: Weighting,
        effort: Effort,
        budget: &Budget,
    ) -> Result<Self, NoAdvice> {
        let (me, deduction) = deduce_for_seat(game, budget)?;
        // Half of the budget is reserved for choosing the move, and for any other advice.
        let build =
            |part: &Budget| OpponentModel::new(game, &deduction, LastTurn::Ended, weighting, effort, part);
        let model = budget.portion(budget.remaining() / 2, build).ok_or(NoAdvice::Exhausted)?;
        let evaluator = Evaluator::new(game, me, &deduction, &model);
        Ok(Self { game, me, deduction, model, evaluator, race: OnceCell::new() })
    }

    /// The same player's beliefs. They take over the deduction, and any deals that the model counted or sampled uniformly.
    pub fn into_beliefs(self, budget: &Budget) -> Result<Beliefs<'a>, NoAdvice> {
        Beliefs::of(self.game, self.me, self.deduction, self.model.into_deals(), budget)
    }

    /// Plans for a game on a board, where each of `rooms` can be named only by going there.
    pub fn put_on_board(&mut self, rooms: CardSet) {
        self.evaluator.rooms = rooms;
    }

    /// The move to make.
    pub fn recommend(&self, turn: &Turn, budget: &Budget) -> Recommendation {
        if !self.is_playing() {
            return Recommendation::NoMoreTurns;
        }
        if self.deduction.status == Status::Solved {
            return Recommendation::Accuse(self.deduction.has(Holder::Envelope));
        }
        // An accusation can follow the suggestion, so suggesting first costs nothing.
        if !turn.asked
            && let Some(suggestion) = self.choose_suggestion(turn.among, &turn.exclude, &|_| 0.0, budget)
        {
            return Recommendation::Suggest(suggestion);
        }
        let guess = self.guess();
        if self.is_out_of_patience() {
            return Recommendation::Guess(
                guess,
                Waiting { another_turn: 1.0, chance: 0.0, can_learn_more: false },
            );
        }
        let is_stalemate = self.is_stalemate();
        if !self.model.sample.is_usable() || guess.chance < Guess::MIN_CHANCE && !is_stalemate {
            return Recommendation::Pass(guess);
        }
        let next_suggestion =
            self.best_suggestion(CardSet::EMPTY, &[], budget).filter(|best| best.gain > 0.0);
        let waiting = self.waiting(guess, next_suggestion.filter(|_| !is_stalemate), budget);
        if guess.chance >= waiting.chance {
            Recommendation::Guess(guess, waiting)
        } else if is_stalemate {
            Recommendation::LetRivalsGuess(guess, waiting)
        } else {
            Recommendation::Pass(guess)
        }
    }

    /// Whether the player is still in the game, and cannot deduce the envelope.
    pub fn is_searching(&self) -> bool {
        self.is_playing() && self.deduction.status != Status::Solved
    }

    /// The suggestion that is likeliest to win, with `among` and `exclude` as in a [`Turn`]. `cost` is the chance
    /// of winning that a suggestion loses in ways that the cards do not show. Returns `None` if none is allowed.
    pub fn choose_suggestion(
        &self,
        among: CardSet,
        exclude: &[CardSet],
        cost: &dyn Fn(CardSet) -> f64,
        budget: &Budget,
    ) -> Option<Evaluation> {
        self.evaluator.choose(among, exclude, cost, || self.race(budget), budget)
    }

    /// The suggestion with the highest gain, whatever it tells the rivals. Returns `None` if none is allowed.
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

    /// The cards that nobody can show: the player's own, and the face-up ones.
    pub fn blockers(&self) -> CardSet {
        self.evaluator.blockers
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

    fn race(&self, budget: &Budget) -> &Race<'a> {
        self.race.get_or_init(|| self.model.race(&self.contenders(), self.game.gone(), budget))
    }

    fn is_out_of_patience(&self) -> bool {
        let is_mine = |entry: &&Entry| {
            !entry.ignored && matches!(entry.event, Event::Suggestion { by, .. } if by == self.me)
        };
        let per_card = if self.evaluator.rooms.is_empty() { PATIENCE } else { PATIENCE_ON_BOARD };
        let made = self.game.entries().iter().filter(is_mine).count();
        made as f64 >= per_card * self.game.setup().deck().cards().len() as f64
    }

    /// For each resampled deal, the cards that no answer can tell from the envelope's. Returns `None` unless some
    /// lie face down and nobody may look at them.
    fn lookalikes(&self) -> Option<impl Iterator<Item = CardSet>> {
        let (setup, shape) = (self.game.setup(), &self.deduction.position.shape);
        let candidates = self.deduction.has(Holder::Envelope) | self.deduction.maybe(Holder::Envelope);
        let in_no_hand = move |hands: &[CardSet]| hands[shape.envelope] | hands[shape.row(Holder::FaceDown)];
        (setup.size_of(Holder::FaceDown) > 0 && !setup.peek())
            .then(|| self.model.resample().map(move |hands| in_no_hand(hands) & candidates))
    }

    /// Whether all that is left to tell apart is the envelope's cards and face-down ones that nobody may see.
    fn is_stalemate(&self) -> bool {
        self.lookalikes()
            .is_some_and(|mut all| all.next().is_some_and(|first| all.all(|cards| cards == first)))
    }

    fn waiting(&self, guess: Guess, next_suggestion: Option<Evaluation>, budget: &Budget) -> Waiting {
        let Outlook { no_winner, no_accusation, all_out } = self.race(budget).outlook();
        let another_turn = no_winner.powf(CAUTION);
        // It takes one more round to make the next suggestion, and about two more to settle what that leaves open.
        let mut then = next_suggestion.map_or(guess.chance, |suggestion| {
            suggestion.confidence + (1.0 - suggestion.confidence) * another_turn.powi(2)
        });
        if let Some(lookalikes) = self.lookalikes() {
            // Everyone has to guess in the end, and whoever lets the others go first wins if they are all wrong.
            let chances = lookalikes.map(|cards| 1.0 / count_envelopes(self.game.setup().deck(), cards));
            let at_best = (chances.sum::<f64>() / self.model.effort.resampled_deals as f64).max(guess.chance);
            then = then.min(at_best).max(1.0 - self.contenders().len() as f64 * at_best);
        }
        // A wrong guess rules out an envelope about as likely as the best, and the last player left wins.
        let after_wrong_guess = (guess.chance / (1.0 - guess.chance)).clamp(then, then.max(1.0));
        let chance =
            all_out + (no_winner - no_accusation - all_out) * after_wrong_guess + no_accusation * then;
        let chance = chance * another_turn / no_winner.max(f64::MIN_POSITIVE);
        Waiting { another_turn, chance, can_learn_more: next_suggestion.is_some() }
    }
}
