//! The one move to make now.

use whodunit_core::{Card, CardSet, Event, Game, Holder, Player};

use super::worth::{Appraisal, Appraiser};
use super::{NoAdvice, contenders, deduce_for_seat};
use crate::read::{Reading, Weighed};
use crate::{Budget, Deduction, Status};

/// Below this chance, a guess is not worth weighing.
const LONG_SHOT: f64 = 0.15;

/// Where a turn stands, and which suggestions are open. By default it has just begun, and all are.
#[derive(Clone, Debug, Default)]
pub struct Turn {
    /// Whether this turn's suggestion is already made.
    pub asked: bool,
    /// The cards within reach. It narrows the categories of which it has a card.
    pub among: CardSet,
    /// Suggestions not to make.
    pub exclude: Vec<CardSet>,
}

/// The likeliest envelope.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    /// Its cards.
    pub cards: CardSet,
    /// The chance that all are right. It is 1 only if they are deduced.
    pub chance: f64,
}

/// What waiting for another turn is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wait {
    /// The chance that no rival wins first.
    pub another_turn: f64,
    /// The chance of winning in the end.
    pub chance: f64,
    /// Whether no question can tell more about the envelope.
    pub stuck: bool,
}

/// A move, with what speaks for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    /// Ask.
    Suggest(Appraisal),
    /// Accuse: the envelope is deduced.
    Solve(CardSet),
    /// Accuse, since the guess is at least as good as waiting.
    Risk(Guess, Wait),
    /// End the turn, since waiting is better than the guess.
    Pass(Guess),
    /// There is nothing to play for: the game is over, or this seat is out.
    Watch,
}

/// One seat's view of the game, weighed once, on which any number of moves can be tried.
pub struct Planner<'a> {
    game: &'a Game,
    me: Player,
    deduction: Deduction<'a>,
    weighed: Weighed<'a>,
    appraiser: Appraiser<'a>,
}

impl<'a> Planner<'a> {
    /// Plans the turn of the game's `me`: on read odds with `reading`, and otherwise on counted ones.
    pub fn new(game: &'a Game, reading: bool, budget: &Budget) -> Result<Self, NoAdvice> {
        let (me, deduction) = deduce_for_seat(game, budget)?;
        // Half is kept back for the moves, and for whatever other advice is wanted.
        let weigh = |part: &Budget| Weighed::on_turn(game, &deduction, reading, part);
        let weighed = budget.portion(budget.remaining() / 2, weigh).ok_or(NoAdvice::Exhausted)?;
        let appraiser = Appraiser::new(game, me, &deduction, &weighed);
        Ok(Self { game, me, deduction, weighed, appraiser })
    }

    /// The move to make.
    pub fn next(&mut self, turn: &Turn, budget: &Budget) -> Next {
        let ends = |event: &Event| matches!(*event, Event::Accusation { by, correct, .. } if correct || by == self.me);
        let entries = self.game.entries().iter();
        if self.game.gone().contains(self.me)
            || entries.filter(|entry| !entry.ignored).any(|entry| ends(&entry.event))
        {
            return Next::Watch;
        }
        if self.deduction.status == Status::Solved {
            return Next::Solve(self.deduction.has(Holder::Envelope));
        }
        // An accusation can follow the question, so asking first costs nothing.
        if !turn.asked
            && let Some(question) = self.best_question(turn.among, &turn.exclude, budget)
        {
            return Next::Suggest(question);
        }
        let guess = self.guess();
        let question = self.best_question(CardSet::EMPTY, &[], budget);
        let question = question.filter(|question| question.worth > 0.0);
        if !self.weighed.sample.is_safe() || guess.chance < LONG_SHOT && question.is_some() {
            return Next::Pass(guess);
        }
        let wait = self.wait(guess, question, budget);
        if guess.chance >= wait.chance { Next::Risk(guess, wait) } else { Next::Pass(guess) }
    }

    /// The best suggestion, with `among` and `exclude` as in a [`Turn`]. `None` if they leave none.
    pub fn best_question(&self, among: CardSet, exclude: &[CardSet], budget: &Budget) -> Option<Appraisal> {
        self.appraiser.best(among, exclude, budget)
    }

    /// What suggesting `cards` is worth.
    pub fn appraise(&self, cards: CardSet) -> Appraisal {
        self.appraiser.appraise(cards)
    }

    /// The chance that `card` is in the envelope, as the choice of question takes it.
    pub fn chance_of(&self, card: Card) -> f64 {
        self.appraiser.chances[card.index()]
    }

    /// What is certain.
    pub fn deduction(&self) -> &Deduction<'a> {
        &self.deduction
    }

    /// The read odds, unless the plan is made without.
    pub fn reading(&self) -> Option<Reading> {
        self.weighed.reading(&self.deduction)
    }

    /// The likeliest envelope.
    pub fn guess(&self) -> Guess {
        if self.deduction.status == Status::Solved {
            return Guess { cards: self.deduction.has(Holder::Envelope), chance: 1.0 };
        }
        let (cards, chance) = self.weighed.sample.likeliest(self.deduction.position.shape.envelope);
        Guess { cards, chance: (chance * self.weighed.trust()).min(1f64.next_down()) }
    }

    /// Waiting takes one more round to ask `question`. What that leaves unsure takes about two more.
    fn wait(&mut self, guess: Guess, question: Option<Appraisal>, budget: &Budget) -> Wait {
        let contenders: Vec<Player> = contenders(self.game, self.me).collect();
        let another_turn = self.weighed.chance_of_another_turn(&contenders, self.game.gone(), budget);
        let then = question.map_or(guess.chance, |question| {
            question.confidence + (1.0 - question.confidence) * another_turn.powi(2)
        });
        Wait { another_turn, chance: another_turn * then, stuck: question.is_none() }
    }
}
