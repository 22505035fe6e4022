//! What a step is about, in one shape for every rule.

use whodunit_core::{CardSet, Holder};

use super::step::{CountSource, CountSum, Demand, ExplanationStep, Place, Rule, UnseenAnswer};

/// What a step's rule is applied to. For a rule that only states something, this is taken from its conclusion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    /// Whom it is about, if that is one holder.
    pub holder: Option<Holder>,
    /// The cards that it reasons about.
    pub cards: CardSet,
    /// The places whose slots it counts.
    pub places: Vec<Place>,
    /// The unseen answers that it accounts for.
    pub answers: Vec<UnseenAnswer>,
}

/// The cards of the events' counts in `sum`, and those that it takes to be held.
fn counted_cards(sum: &CountSum) -> CardSet {
    let stated = sum.counts().filter(|known| matches!(known.source, CountSource::Event(_)));
    stated.map(|known| known.count.cards).chain([sum.held]).collect()
}

impl ExplanationStep {
    /// What its rule is applied to.
    pub fn subject(&self) -> Subject {
        let about = |holder, cards| Subject { holder, cards, places: Vec::new(), answers: Vec::new() };
        let at = |place: Place, cards| Subject { places: vec![place], ..about(Some(place.holder), cards) };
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
                Subject { answers: vec![answer], ..about(Some(answer.holder), answer.cards) }
            }
            Rule::LastHolder(card) => about(self.conclusion.holder(), card.into()),
            Rule::Full(place) => at(place, place.held),
            Rule::JustEnough(place) => at(place, place.held | place.candidates),
            Rule::WrongAccusation(cards) => about(Some(Holder::Envelope), cards),
            Rule::ForgottenCard(shortage) => about(None, shortage.cards),
            Rule::AnswersFill(place, ref answers) => {
                let cards = answers.iter().map(|answer| answer.candidates).collect();
                Subject { answers: answers.clone(), ..at(place, cards) }
            }
            Rule::CardsFill(cards, ref places) => Subject { places: places.clone(), ..about(None, cards) },
            Rule::CardsTaken(cards, ref demands) => {
                let mut subject = about(None, cards);
                for &demand in demands {
                    match demand {
                        Demand::Slots(place) => subject.places.push(place),
                        Demand::Answer(answer) => subject.answers.push(answer),
                    }
                }
                subject
            }
            Rule::CountMet(ref sum)
            | Rule::CountJustEnough(ref sum)
            | Rule::CountsAdded(ref sum)
            | Rule::CountsCompared(ref sum) => about(Some(sum.holder), counted_cards(sum)),
            Rule::CountsShared { cards, .. } => about(self.conclusion.holder(), cards),
            Rule::ExtraCards { .. } => about(self.conclusion.holder(), CardSet::EMPTY),
            Rule::Clash(holder, card) => about(Some(holder), card.into()),
        }
    }
}
