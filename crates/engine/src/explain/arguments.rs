//! What a step is about, in one shape for every rule.

use whodunit_core::{CardSet, Holder};

use super::step::{Demand, Place, Rule, Step, UnseenAnswer};

/// What a step's rule is applied to. A rule that only states something has those of its conclusion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arguments {
    /// Whom it is about, if that is one holder.
    pub holder: Option<Holder>,
    /// The cards that it reasons about.
    pub cards: CardSet,
    /// The places whose slots it counts.
    pub places: Vec<Place>,
    /// The unseen answers that it accounts for.
    pub answers: Vec<UnseenAnswer>,
}

impl Step {
    /// What its rule is applied to.
    pub fn arguments(&self) -> Arguments {
        let about = |holder, cards| Arguments { holder, cards, places: Vec::new(), answers: Vec::new() };
        let at = |place: Place, cards| Arguments { places: vec![place], ..about(Some(place.holder), cards) };
        match self.rule {
            Rule::Hand
            | Rule::FaceUp
            | Rule::Event
            | Rule::Suppose
            | Rule::RuledOut
            | Rule::Together
            | Rule::Solver => about(self.conclusion.holder(), self.conclusion.cards()),
            Rule::HeldElsewhere(owner) => about(Some(owner), self.conclusion.cards()),
            Rule::LastCandidate(answer) => {
                Arguments { answers: vec![answer], ..about(Some(answer.holder), answer.cards) }
            }
            Rule::LastHolder(card) => about(self.conclusion.holder(), card.into()),
            Rule::Full(place) => at(place, place.held),
            Rule::JustEnough(place) => at(place, place.held | place.candidates),
            Rule::WrongAccusation(cards) => about(Some(Holder::Envelope), cards),
            Rule::AnswersFill(place, ref answers) => {
                let cards = answers.iter().map(|answer| answer.candidates).collect();
                Arguments { answers: answers.clone(), ..at(place, cards) }
            }
            Rule::CardsFill(cards, ref places) => Arguments { places: places.clone(), ..about(None, cards) },
            Rule::CardsTaken(cards, ref demands) => {
                let mut arguments = about(None, cards);
                for &demand in demands {
                    match demand {
                        Demand::Slots(place) => arguments.places.push(place),
                        Demand::Answer(answer) => arguments.answers.push(answer),
                    }
                }
                arguments
            }
            Rule::Clash(holder, card) => about(Some(holder), card.into()),
        }
    }
}
