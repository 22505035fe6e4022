//! The steps of an argument.

use whodunit_core::{Card, CardSet, Event, Fact, Game, Holder};
use whodunit_messages::english::{any_of, count, plural};

use super::names::{Denied, Names, capitalized, turn_numbers, turns};
use crate::explain::step::{Conclusion, Demand, ExplanationStep, Place, Rule, UnseenAnswer};

/// A step of an argument about `game`, as a player would say it. Events are called turns, counted from 1.
pub fn sentence(game: &Game, step: &ExplanationStep) -> String {
    let names = Names(game.setup());
    let conclusion = match step.conclusion {
        Conclusion::Fact(fact) => names.fact(fact),
        Conclusion::Contradiction => "no deal fits".into(),
    };
    capitalized(Reporter { game, names, step, conclusion }.sentence())
}

struct Reporter<'a> {
    game: &'a Game,
    names: Names<'a>,
    step: &'a ExplanationStep,
    /// The step's conclusion, as a clause.
    conclusion: String,
}

impl Reporter<'_> {
    fn sentence(&self) -> String {
        let Self { names, conclusion, .. } = self;
        match self.step.rule {
            Rule::Hand => self.hand(),
            Rule::FaceUp => self.face_up(),
            Rule::Event => self.event(),
            Rule::HeldElsewhere(owner) => {
                format!("{} has {}, so {conclusion}.", names.holder(owner), names.all(self.cards()))
            }
            Rule::LastCandidate(answer) => match self.event_at(answer.event) {
                Some(Event::Suggestion { .. }) => self.last_candidate_of_answer(answer),
                Some(_) | None => self.last_candidate_of_fact(answer),
            },
            Rule::LastHolder(card) => self.last_holder(card),
            Rule::Full(place) => self.full(place),
            Rule::JustEnough(place) => self.just_enough(place),
            Rule::WrongAccusation(cards) => self.wrong_accusation(cards),
            Rule::AnswersFill(place, ref answers) => self.answers_fill(place, answers),
            Rule::CardsFill(cards, ref places) => self.cards_fill(cards, places),
            Rule::CardsTaken(cards, ref demands) => self.cards_taken(cards, demands),
            Rule::Clash(holder, card) => {
                format!("{} cannot both have and not have {}.", names.holder(holder), names.all(card))
            }
            Rule::Suppose => format!("Suppose that {conclusion}."),
            Rule::RuledOut => format!("That case is impossible, so {conclusion}."),
            Rule::Together => format!("So {conclusion}."),
            Rule::Solver => format!(
                "Last resort, as no argument by steps was found within the work budget: \
                 the solver's search shows that {conclusion}."
            ),
        }
    }

    fn fact(&self) -> Option<Fact> {
        self.step.conclusion.fact()
    }

    fn is_contradiction(&self) -> bool {
        self.step.conclusion == Conclusion::Contradiction
    }

    fn cards(&self) -> CardSet {
        self.step.conclusion.cards()
    }

    fn event_at(&self, index: usize) -> Option<&Event> {
        self.game.entries().get(index).map(|entry| &entry.event)
    }

    /// What a place's slots are for: a category in the envelope, and elsewhere any card.
    fn noun(&self, place: Place) -> &str {
        match place.scope.first().filter(|_| place.holder == Holder::Envelope) {
            Some(card) => &self.game.setup().deck().category_of(card).name,
            None => "card",
        }
    }

    /// "1 weapon", "3 cards" or "no cards".
    fn size(&self, place: Place) -> String {
        if place.size == 0 { "no cards".into() } else { count(place.size, self.noun(place)) }
    }

    /// "Rope or Hall for turn 3".
    fn need(&self, answer: &UnseenAnswer) -> String {
        format!("{} for turn {}", self.names.any(answer.candidates), answer.event + 1)
    }

    fn hand(&self) -> String {
        let Self { names, conclusion, .. } = self;
        match self.fact() {
            Some(Fact::Has(holder, cards)) => {
                format!("{} has {} from the deal.", names.holder(holder), names.all(cards))
            }
            Some(Fact::Lacks(holder, _) | Fact::OneOf(holder, _)) => {
                format!("{}'s whole hand is known, so {conclusion}.", names.holder(holder))
            }
            Some(Fact::NotAllInEnvelope(_)) | None => format!("The set-up says that {conclusion}."),
        }
    }

    fn face_up(&self) -> String {
        let (conclusion, cards) = (&self.conclusion, self.names.all(self.cards()));
        plural(
            self.cards().len(),
            format!("{cards} lies face up, so {conclusion}."),
            format!("{cards} lie face up, so {conclusion}."),
        )
    }

    fn event(&self) -> String {
        let Self { names, conclusion, step, .. } = self;
        let turn = turn_numbers(&step.events);
        match (step.events.first().and_then(|&event| self.event_at(event)), self.fact()) {
            (Some(Event::Suggestion { .. }), Some(Fact::Lacks(holder, cards))) => {
                let holder = names.holder(holder);
                match names.denied(cards) {
                    Denied::One(card) => {
                        format!("{holder} passed on turn {turn}, and so does not have {card}.")
                    }
                    Denied::Two(one, other) => {
                        format!("{holder} passed on turn {turn}, and so has neither {one} nor {other}.")
                    }
                    Denied::Many(cards) => {
                        format!("{holder} passed on turn {turn}, and so has none of {cards}.")
                    }
                }
            }
            (Some(Event::Suggestion { .. }), Some(Fact::Has(holder, cards))) => {
                format!("{} showed {} on turn {turn}.", names.holder(holder), names.all(cards))
            }
            (Some(&Event::Leaves { player, .. }), _) => {
                format!("{} laid down {} on turn {turn}.", names.holder(player), names.all(self.cards()))
            }
            (Some(Event::Accusation { .. }), _) => {
                format!("The accusation of turn {turn} was right, so {conclusion}.")
            }
            // True of an event of any kind.
            (Some(_) | None, _) => format!("Turn {turn} says that {conclusion}."),
        }
    }

    fn last_candidate_of_answer(&self, answer: UnseenAnswer) -> String {
        let (holder, turn, conclusion) =
            (self.names.holder(answer.holder), answer.event + 1, &self.conclusion);
        let crossed = answer.cards - answer.candidates;
        match (self.is_contradiction(), self.names.denied(crossed)) {
            (false, _) if crossed.is_empty() => format!("{holder} answered turn {turn}, so {conclusion}."),
            (false, Denied::One(card)) => {
                format!("{holder} answered turn {turn}, and does not have {card}, so {conclusion}.")
            }
            (false, Denied::Two(one, other)) => {
                format!("{holder} answered turn {turn}, and has neither {one} nor {other}, so {conclusion}.")
            }
            (false, Denied::Many(cards)) => {
                format!("{holder} answered turn {turn}, and has none of {cards}, so {conclusion}.")
            }
            (true, Denied::One(card)) => {
                format!("{holder} answered turn {turn}, yet does not have {card}, which is impossible.")
            }
            (true, Denied::Two(one, other)) => {
                format!(
                    "{holder} answered turn {turn}, yet has neither {one} nor {other}, which is impossible."
                )
            }
            (true, Denied::Many(cards)) => {
                format!("{holder} answered turn {turn}, yet has none of {cards}, which is impossible.")
            }
        }
    }

    fn last_candidate_of_fact(&self, answer: UnseenAnswer) -> String {
        let Self { names, conclusion, .. } = self;
        let (turn, crossed) = (answer.event + 1, answer.cards - answer.candidates);
        let has_one = names.fact(Fact::OneOf(answer.holder, answer.cards));
        let lacks = names.fact(Fact::Lacks(answer.holder, crossed));
        if self.is_contradiction() {
            format!("Turn {turn} says that {has_one}, yet {lacks}, which is impossible.")
        } else if crossed.is_empty() {
            format!("Turn {turn} says that {has_one}, so {conclusion}.")
        } else {
            format!("Turn {turn} says that {has_one}, and {lacks}, so {conclusion}.")
        }
    }

    fn last_holder(&self, card: Card) -> String {
        let Self { names, conclusion, step, .. } = self;
        let others = self.game.setup().holders().filter(|&other| Some(other) != step.conclusion.holder());
        let (card, others) = (names.all(card), any_of(others.map(|other| names.holder(other))));
        if self.is_contradiction() {
            format!("{card} is not with {others}, yet it must be somewhere.")
        } else {
            format!("{card} is not with {others}, so {conclusion}.")
        }
    }

    fn full(&self, place: Place) -> String {
        let Self { names, conclusion, .. } = self;
        let (holder, size, held) = (names.holder(place.holder), self.size(place), names.all(place.held));
        if self.is_contradiction() {
            format!("{holder} holds {size}, yet has {held}, which is one too many.")
        } else if place.held.is_empty() {
            format!("{holder} holds {size}, so {conclusion}.")
        } else {
            format!("{holder} holds {size}, namely {held}, so {conclusion}.")
        }
    }

    fn just_enough(&self, place: Place) -> String {
        let Self { names, conclusion, .. } = self;
        let (holder, size, noun) = (names.holder(place.holder), self.size(place), self.noun(place));
        let left = place.held | place.candidates;
        if !self.is_contradiction() {
            let left = names.all(left);
            format!("{holder} holds {size}, and every {noun} but {left} is ruled out, so {conclusion}.")
        } else if left.is_empty() {
            format!("{holder} holds {size}, yet every {noun} is ruled out.")
        } else {
            format!("{holder} holds {size}, yet can have only {}.", names.all(left))
        }
    }

    fn wrong_accusation(&self, cards: CardSet) -> String {
        let (turn, conclusion, held) = (turns(&self.step.events), &self.conclusion, cards - self.cards());
        match (self.is_contradiction(), (!held.is_empty()).then(|| self.names.all(held))) {
            (true, None) => format!("The accusation of {turn} was wrong, yet there is only one solution."),
            (true, Some(held)) => format!("The accusation of {turn} was wrong, yet the envelope has {held}."),
            (false, None) => format!("The accusation of {turn} was wrong, so {conclusion}."),
            (false, Some(held)) => {
                format!("The accusation of {turn} was wrong, and the envelope has {held}, so {conclusion}.")
            }
        }
    }

    fn answers_fill(&self, place: Place, answers: &[UnseenAnswer]) -> String {
        let Self { names, conclusion, .. } = self;
        let (holder, size, held) = (names.holder(place.holder), self.size(place), names.all(place.held));
        let needs = answers.iter().map(|answer| self.need(answer)).collect::<Vec<_>>().join("; ");
        let reason = match (place.held.is_empty(), answers.len() > 1) {
            (true, false) => format!("{holder} holds {size} and needs {needs}."),
            (true, true) => {
                format!("{holder} holds {size} and needs a different one for each of these: {needs}.")
            }
            (false, false) => format!("{holder} holds {size}, has {held}, and needs {needs}."),
            (false, true) => {
                format!(
                    "{holder} holds {size}, has {held}, and needs a different one for each of these: {needs}."
                )
            }
        };
        if self.is_contradiction() {
            format!("{reason} That is one card too many.")
        } else {
            format!("{reason} That leaves no room, so {conclusion}.")
        }
    }

    fn cards_fill(&self, cards: CardSet, places: &[Place]) -> String {
        let Self { names, conclusion, .. } = self;
        let room = |&place: &Place| {
            format!("{} (room for {})", names.holder(place.holder), count(place.free(), self.noun(place)))
        };
        let reason = format!("{} can only be with {}.", names.all(cards), any_of(places.iter().map(room)));
        let (cards, slots) =
            (count(cards.len(), "card"), count(places.iter().map(Place::free).sum(), "free slot"));
        if self.is_contradiction() {
            format!("{reason} That is {cards} for {slots}, which is impossible.")
        } else {
            format!("{reason} That is {cards} for {slots}, so {conclusion}.")
        }
    }

    fn cards_taken(&self, cards: CardSet, demands: &[Demand]) -> String {
        let Self { names, conclusion, .. } = self;
        let need = |demand: &Demand| {
            let holder = names.holder(demand.holder());
            match demand {
                Demand::Slots(place) => plural(
                    place.free(),
                    format!("{holder} needs {}", names.any(place.candidates)),
                    format!("{holder} needs {} of {}", place.free(), names.all(place.candidates)),
                ),
                Demand::Answer(answer) => format!("{holder} needs {}", self.need(answer)),
            }
        };
        let needs = demands.iter().map(need).collect::<Vec<_>>().join("; ");
        if self.is_contradiction() {
            let wanted = count(demands.iter().map(Demand::count).sum(), "card");
            format!("{needs}. That takes {wanted} out of {}, which is impossible.", cards.len())
        } else {
            format!("{needs}. That uses up {}, so {conclusion}.", names.all(cards))
        }
    }
}
