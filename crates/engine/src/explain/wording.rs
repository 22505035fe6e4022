//! Steps as English sentences.

use whodunit_core::{Card, CardSet, Event, Fact, Game, Holder};

use super::phrase::{self, Names, count, list, turns};
use super::{Conclusion, Demand, Owed, Place, Rule, Step};

/// A step of an argument about `game`, as a player would say it. Events are called turns, counted from 1.
pub fn sentence(game: &Game, step: &Step) -> String {
    let fact = match step.conclusion {
        Conclusion::Fact(fact) => Some(fact),
        Conclusion::Contradiction => None,
    };
    phrase::sentence(&Wording { game, names: Names(game.setup()), step, fact }.clause())
}

struct Wording<'a> {
    game: &'a Game,
    names: Names<'a>,
    step: &'a Step,
    /// The conclusion, unless it is a contradiction.
    fact: Option<Fact>,
}

impl Wording<'_> {
    fn clause(&self) -> String {
        let names = self.names;
        match self.step.rule {
            Rule::Hand => self.hand(),
            Rule::FaceUp => self.face_up(),
            Rule::Event => self.event(),
            Rule::HeldElsewhere(owner) => self.so(names.fact(Fact::Has(owner, self.cards()))),
            Rule::LastCandidate(owed) => self.last_candidate(owed),
            Rule::LastHolder(card) => self.last_holder(card),
            Rule::Full(place) => self.full(place),
            Rule::JustEnough(place) => self.just_enough(place),
            Rule::WrongAccusation(cards) => self.wrong_accusation(cards),
            Rule::AnswersFill(place, ref answers) => self.answers_fill(place, answers),
            Rule::CardsFill(cards, ref places) => self.cards_fill(cards, places),
            Rule::CardsTaken(cards, ref demands) => self.cards_taken(cards, demands),
            Rule::Clash(holder, card) => {
                format!("{} cannot both have and not have {}", names.holder(holder), names.all(card))
            }
            Rule::Suppose => format!("Suppose that {}", self.conclusion()),
            Rule::RuledOut => format!("That case is impossible, so {}", self.conclusion()),
            Rule::Together => format!("So {}", self.conclusion()),
            Rule::Solver => format!(
                "Last resort, as no argument by steps was found within the work budget: \
                 the solver's search shows that {}",
                self.conclusion()
            ),
        }
    }

    fn conclusion(&self) -> String {
        self.fact.map_or_else(|| "no deal fits".into(), |fact| self.names.fact(fact))
    }

    fn so(&self, reason: String) -> String {
        format!("{reason}, so {}", self.conclusion())
    }

    /// The cards of the conclusion.
    fn cards(&self) -> CardSet {
        match self.fact {
            Some(Fact::Has(_, cards) | Fact::Lacks(_, cards) | Fact::OneOf(_, cards)) => cards,
            Some(Fact::NotAllInEnvelope(cards)) => cards,
            None => CardSet::EMPTY,
        }
    }

    fn face_up(&self) -> String {
        let verb = if self.cards().has_several() { "lie" } else { "lies" };
        self.so(format!("{} {verb} face up", self.names.all(self.cards())))
    }

    fn happening(&self, event: usize) -> Option<&Event> {
        self.game.entries().get(event).map(|entry| &entry.event)
    }

    fn hand(&self) -> String {
        match self.fact {
            Some(Fact::Has(..)) => format!("{} from the deal", self.conclusion()),
            Some(Fact::Lacks(holder, _)) => {
                self.so(format!("{}'s whole hand is known", self.names.holder(holder)))
            }
            _ => self.conclusion(),
        }
    }

    fn event(&self) -> String {
        let (names, turn) = (self.names, turns(&self.step.events));
        match (self.step.events.first().and_then(|&event| self.happening(event)), self.fact) {
            (Some(Event::Suggestion { .. }), Some(Fact::Lacks(holder, cards))) => {
                format!("{} passed on {turn}, and so {}", names.holder(holder), names.lacking(cards))
            }
            (Some(Event::Suggestion { .. }), Some(Fact::Has(holder, cards))) => {
                format!("{} showed {} on {turn}", names.holder(holder), names.all(cards))
            }
            (Some(&Event::Leaves { player, .. }), _) => {
                format!("{} laid down {} on {turn}", names.holder(player), names.all(self.cards()))
            }
            (Some(Event::Accusation { .. }), _) => self.so(format!("the accusation of {turn} was right")),
            _ => format!("{turn} says that {}", self.conclusion()),
        }
    }

    fn last_candidate(&self, owed: Owed) -> String {
        let (holder, turn) = (self.names.holder(owed.holder), turns(&[owed.event]));
        let crossed = owed.cards - owed.candidates;
        let lacking = self.names.lacking(crossed);
        let (source, lacking) = match self.happening(owed.event) {
            Some(Event::Suggestion { .. }) => (format!("{holder} answered {turn}"), lacking),
            _ => (
                format!("{turn} says that {holder} has {}", self.names.any(owed.cards)),
                format!("{holder} {lacking}"),
            ),
        };
        match self.fact {
            None => format!("{source}, yet {lacking}, which is impossible"),
            Some(_) if crossed.is_empty() => self.so(source),
            Some(_) => self.so(format!("{source}, and {lacking}")),
        }
    }

    fn last_holder(&self, card: Card) -> String {
        let card = self.names.all(card);
        let others = self
            .game
            .setup()
            .holders()
            .filter(|&other| !matches!(self.fact, Some(Fact::Has(holder, _)) if holder == other));
        let reason =
            format!("{card} is not with {}", list(others.map(|other| self.names.holder(other)), "or"));
        if self.fact.is_some() { self.so(reason) } else { format!("{reason}, yet it must be somewhere") }
    }

    /// What a place's slots are for: a category in the envelope, and elsewhere any card.
    fn noun(&self, place: Place) -> &str {
        match place.scope.first().filter(|_| place.holder == Holder::Envelope) {
            Some(card) => &self.game.setup().deck().category_of(card).name,
            None => "card",
        }
    }

    fn capacity(&self, place: Place) -> String {
        let holder = self.names.holder(place.holder);
        match place.size {
            0 => format!("{holder} holds no cards"),
            size => format!("{holder} holds {}", count(size, self.noun(place))),
        }
    }

    fn full(&self, place: Place) -> String {
        let (capacity, held) = (self.capacity(place), self.names.all(place.held));
        match self.fact {
            None => format!("{capacity}, yet has {held}, which is one too many"),
            Some(_) if place.held.is_empty() => self.so(capacity),
            Some(_) => self.so(format!("{capacity}, namely {held}")),
        }
    }

    fn just_enough(&self, place: Place) -> String {
        let (capacity, left) = (self.capacity(place), place.held | place.candidates);
        match self.fact {
            None if left.is_empty() => format!("{capacity}, yet every {} is ruled out", self.noun(place)),
            None => format!("{capacity}, yet can have only {}", self.names.all(left)),
            Some(_) => self.so(format!(
                "{capacity}, and every {} but {} is ruled out",
                self.noun(place),
                self.names.all(left)
            )),
        }
    }

    fn wrong_accusation(&self, cards: CardSet) -> String {
        let accusation = format!("the accusation of {} was wrong", turns(&self.step.events));
        let held = cards - self.cards();
        match self.fact {
            None if held.is_empty() => format!("{accusation}, yet there is only one solution"),
            None => format!("{accusation}, yet the envelope has {}", self.names.all(held)),
            Some(_) if held.is_empty() => self.so(accusation),
            Some(_) => self.so(format!("{accusation}, and the envelope has {}", self.names.all(held))),
        }
    }

    fn owed(&self, owed: &Owed) -> String {
        format!("{} for {}", self.names.any(owed.candidates), turns(&[owed.event]))
    }

    fn answers_fill(&self, place: Place, answers: &[Owed]) -> String {
        let known = if place.held.is_empty() {
            String::new()
        } else {
            format!(", has {},", self.names.all(place.held))
        };
        let needs = answers.iter().map(|owed| self.owed(owed)).collect::<Vec<_>>().join("; ");
        let apart = if answers.len() > 1 { "a different one for each of these: " } else { "" };
        let reason = format!("{}{known} and needs {apart}{needs}", self.capacity(place));
        match self.fact {
            None => format!("{reason}. That is one card too many"),
            Some(_) => self.so(format!("{reason}. That leaves no room")),
        }
    }

    fn cards_fill(&self, cards: CardSet, places: &[Place]) -> String {
        let room = |&place: &Place| {
            format!(
                "{} (room for {})",
                self.names.holder(place.holder),
                count(place.free(), self.noun(place))
            )
        };
        let reason =
            format!("{} can only be with {}", self.names.all(cards), list(places.iter().map(room), "or"));
        let slots = count(places.iter().map(Place::free).sum(), "free slot");
        let tally = format!("{reason}. That is {} for {slots}", count(cards.len(), "card"));
        if self.fact.is_some() { self.so(tally) } else { format!("{tally}, which is impossible") }
    }

    fn cards_taken(&self, cards: CardSet, demands: &[Demand]) -> String {
        let need = |demand: &Demand| {
            let what = match demand {
                Demand::Slots(place) if place.free() == 1 => self.names.any(place.candidates),
                Demand::Slots(place) => format!("{} of {}", place.free(), self.names.all(place.candidates)),
                Demand::Answer(owed) => self.owed(owed),
            };
            format!("{} needs {what}", self.names.holder(demand.holder()))
        };
        let needs = demands.iter().map(need).collect::<Vec<_>>().join("; ");
        let wanted: usize = demands.iter().map(Demand::count).sum();
        match self.fact {
            None => format!("{needs}. That takes {wanted} cards out of {}, which is impossible", cards.len()),
            Some(_) => self.so(format!("{needs}. That uses up {}", self.names.all(cards))),
        }
    }
}
