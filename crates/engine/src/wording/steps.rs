//! The steps of an explanation, as messages.

use whodunit_core::{CardSet, Event, Fact, Game, Holder, Setup};
use whodunit_messages::{Arg, Message, message};

use super::counts::{CountWriter, settled_size, size};
use crate::explain::{Conclusion, Demand, ExplanationStep, Place, Rule, SizeSource, UnseenAnswer};

impl ExplanationStep {
    /// This step of an explanation about `game`, as a player would say it.
    pub fn message(&self, game: &Game) -> Message {
        StepWriter { game, setup: game.setup(), step: self }.message()
    }
}

struct StepWriter<'a> {
    game: &'a Game,
    setup: &'a Setup,
    step: &'a ExplanationStep,
}

impl StepWriter<'_> {
    fn message(&self) -> Message {
        let name = |card| self.setup.deck().name(card).as_str();
        let counts = CountWriter { setup: self.setup, conclusion: self.step.conclusion };
        match self.step.rule {
            Rule::Hand if self.concludes_has() => {
                message!("step-dealt", player = self.holder(), cards = self.cards())
            }
            Rule::Hand => message!("step-not-dealt", player = self.holder(), cards = self.cards()),
            Rule::FaceUp => message!("step-face-up", cards = self.cards(), conclusion = self.conclusion()),
            Rule::Event => self.event(),
            Rule::HeldElsewhere(owner) => {
                let holder = self.setup.name_of(owner);
                message!("step-held-elsewhere", holder, cards = self.cards(), conclusion = self.conclusion())
            }
            Rule::LastCandidate(answer) => self.last_candidate(answer),
            Rule::LastHolder(card) if self.is_contradiction() => {
                message!("step-no-holder", card = name(card))
            }
            Rule::LastHolder(card) => message!("step-last-holder", holder = self.holder(), card = name(card)),
            Rule::Full(place) => self.full(place),
            Rule::JustEnough(place) => self.just_enough(place),
            Rule::WrongAccusation(accused) => self.wrong_accusation(accused),
            Rule::ForgottenCard(shortage) => {
                let players = Arg::list(shortage.players.iter().map(|player| self.setup.name_of(player)));
                message!(
                    "step-forgotten-card",
                    players,
                    turn = self.turn(),
                    lacked = self.names(shortage.cards)
                )
            }
            Rule::AnswersFill(place, ref answers) => self.answers_fill(place, answers),
            Rule::CardsFill(cards, ref places) => self.cards_fill(cards, places),
            Rule::CardsTaken(cards, ref demands) => self.cards_taken(cards, demands),
            Rule::CountMet(ref sum) => counts.met(sum, self.conclusion()),
            Rule::CountJustEnough(ref sum) => counts.just_enough(sum, self.conclusion()),
            Rule::CountsAdded(ref sum) => counts.added(sum, self.conclusion()),
            Rule::CountsCompared(ref sum) => counts.compared(sum, self.conclusion()),
            Rule::CountsShared { cards, at_least, ref shares } => {
                counts.shared(cards, at_least, shares, self.conclusion())
            }
            Rule::ExtraCards { players, larger } => counts.extra_cards(players, larger),
            Rule::Clash(holder, card) => {
                message!("step-clash", holder = self.setup.name_of(holder), card = name(card))
            }
            Rule::Suppose => match self.step.conclusion {
                Conclusion::Fact(Fact::Has(..)) => {
                    message!("step-suppose-has", holder = self.holder(), cards = self.cards())
                }
                Conclusion::Fact(Fact::Lacks(..)) => {
                    message!("step-suppose-lacks", holder = self.holder(), cards = self.cards())
                }
                Conclusion::Fact(_)
                | Conclusion::Within(_)
                | Conclusion::Outside(_)
                | Conclusion::Contradiction => counts.supposition(),
            },
            Rule::RuledOut => message!("step-ruled-out", conclusion = self.conclusion()),
            Rule::Together => self.conclusion(),
            Rule::Solver => message!("step-solver", conclusion = self.conclusion()),
        }
    }

    fn is_contradiction(&self) -> bool {
        self.step.conclusion == Conclusion::Contradiction
    }

    fn concludes_has(&self) -> bool {
        matches!(self.step.conclusion, Conclusion::Fact(Fact::Has(..)))
    }

    /// Whom the conclusion is about.
    fn holder(&self) -> &str {
        self.step.conclusion.holder().map_or("", |holder| self.setup.name_of(holder))
    }

    /// The cards of the conclusion.
    fn cards(&self) -> Arg {
        self.names(self.step.conclusion.cards())
    }

    fn names(&self, cards: CardSet) -> Arg {
        self.setup.deck().names(cards)
    }

    /// The number of the event, for a rule that cites one.
    fn turn(&self) -> usize {
        self.step.events.first().map_or(0, |event| event + 1)
    }

    fn cited_event(&self) -> Option<&Event> {
        Some(&self.game.entries().get(*self.step.events.first()?)?.event)
    }

    /// The conclusion, as a sentence of its own.
    fn conclusion(&self) -> Message {
        let (holder, cards, conclusion) = (self.holder(), self.cards(), self.step.conclusion);
        match conclusion {
            Conclusion::Fact(Fact::Has(..)) => message!("step-so-has", holder, cards),
            Conclusion::Fact(Fact::Lacks(..)) => message!("step-so-lacks", holder, cards),
            Conclusion::Fact(Fact::AtLeast(_, _, 1)) if !self.is_hand_size() => {
                message!("step-so-has-one-of", holder, cards)
            }
            Conclusion::Fact(fact) if fact == Fact::not_all(Holder::Envelope, conclusion.cards()) => {
                message!("step-so-not-all-in-envelope", cards)
            }
            Conclusion::Fact(_)
            | Conclusion::Within(_)
            | Conclusion::Outside(_)
            | Conclusion::Contradiction => CountWriter { setup: self.setup, conclusion }.conclusion(),
        }
    }

    fn is_hand_size(&self) -> bool {
        settled_size(self.setup, self.step.conclusion).is_some()
    }

    fn event(&self) -> Message {
        let (holder, turn, cards) = (self.holder(), self.turn(), self.cards());
        match (self.cited_event(), self.concludes_has()) {
            (Some(Event::Suggestion { .. }), true) => message!("step-showed", player = holder, turn, cards),
            (Some(Event::Suggestion { .. }), false) => message!("step-passed", player = holder, turn, cards),
            (Some(Event::Leaves { .. }), true) => message!("step-laid-down", player = holder, turn, cards),
            (Some(Event::Leaves { .. }), false) => {
                message!("step-not-laid-down", player = holder, turn, cards)
            }
            (Some(Event::Accusation { .. }), _) => message!("step-right-accusation", turn, cards),
            (_, true) => message!("step-stated-has", holder, turn, cards),
            (_, false) => message!("step-stated-lacks", holder, turn, cards),
        }
    }

    fn last_candidate(&self, answer: UnseenAnswer) -> Message {
        let (holder, turn) = (self.setup.name_of(answer.holder), self.turn());
        let lacked = self.names(answer.cards - answer.candidates);
        if !matches!(self.cited_event(), Some(Event::Suggestion { .. })) {
            let statement =
                message!("step-stated-has-one-of", holder, turn, cards = self.names(answer.cards));
            message!("step-last-stated-candidate", statement, lacked, conclusion = self.conclusion())
        } else if self.is_contradiction() {
            message!("step-no-candidate", player = holder, turn, lacked)
        } else {
            message!("step-last-candidate", player = holder, turn, lacked, cards = self.cards())
        }
    }

    fn size(&self, place: Place) -> Message {
        let (player, count) = (self.setup.name_of(place.holder), place.size);
        match place.size_source {
            SizeSource::Setup | SizeSource::Step(_) => size(self.setup, place.holder, place.scope, count),
            SizeSource::AtLeast => message!("step-size-at-least", player, count),
            SizeSource::AtMost => message!("step-size-at-most", player, count),
        }
    }

    fn full(&self, place: Place) -> Message {
        let (size, held) = (self.size(place), self.names(place.held));
        if self.is_contradiction() {
            message!("step-overfull", size, held)
        } else {
            message!("step-full", size, held, conclusion = self.conclusion())
        }
    }

    fn just_enough(&self, place: Place) -> Message {
        let (size, left) = (self.size(place), self.names(place.held | place.candidates));
        if self.is_contradiction() {
            message!("step-too-few", size, left)
        } else {
            message!("step-just-enough", size, left, conclusion = self.conclusion())
        }
    }

    fn wrong_accusation(&self, accused: CardSet) -> Message {
        let (turn, held) = (self.turn(), self.names(accused - self.step.conclusion.cards()));
        if self.is_contradiction() {
            message!("step-wrong-accusation-was-right", turn, held)
        } else {
            message!("step-wrong-accusation", turn, held, cards = self.cards())
        }
    }

    fn need(&self, demand: Demand) -> Message {
        let (holder, cards) = (self.setup.name_of(demand.holder()), self.names(demand.candidates()));
        match demand {
            Demand::Slots(place) => message!("step-slots-need", holder, cards, count = place.free()),
            Demand::Answer(answer) => message!("step-answer-needs", holder, cards, turn = answer.event + 1),
        }
    }

    fn answers_fill(&self, place: Place, answers: &[UnseenAnswer]) -> Message {
        let (size, held) = (self.size(place), self.names(place.held));
        let needs = Arg::list(answers.iter().map(|&answer| self.need(Demand::Answer(answer))));
        if self.is_contradiction() {
            message!("step-answers-overfill", size, held, needs)
        } else {
            message!("step-answers-fill", size, held, needs, conclusion = self.conclusion())
        }
    }

    fn cards_fill(&self, cards: CardSet, places: &[Place]) -> Message {
        // The envelope has a place for each category, and these are listed together.
        let by_holder = places.chunk_by(|one, other| one.holder == other.holder);
        let rooms = Arg::list(by_holder.map(|own| {
            let count: usize = own.iter().map(Place::free).sum();
            message!("step-room", holder = self.setup.name_of(own[0].holder), count)
        }));
        if self.is_contradiction() {
            message!("step-cards-overfill", cards = self.names(cards), rooms)
        } else {
            message!("step-cards-fill", cards = self.names(cards), rooms, conclusion = self.conclusion())
        }
    }

    fn cards_taken(&self, cards: CardSet, demands: &[Demand]) -> Message {
        let needs = Arg::list(demands.iter().map(|&demand| self.need(demand)));
        if self.is_contradiction() {
            let wanted: usize = demands.iter().map(Demand::count).sum();
            message!("step-too-many-taken", needs, wanted, available = cards.len())
        } else {
            message!("step-cards-taken", needs, cards = self.names(cards), conclusion = self.conclusion())
        }
    }
}
