//! Several players showing cards for a suggestion in which a card was forgotten.
//!
//! A forgotten card is one card, so only one player can have shown it. No [`Fact`](crate::Fact) can say
//! that, because each is about one holder.

use crate::{Card, CardSet, Deck, Player, PlayerSet, Question, Response, Setup, limits};

/// Each of `players` holds a card of one of the [`choices`](Self::choices), and no two need the same choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JointAnswer {
    /// Who showed a card.
    pub players: PlayerSet,
    /// The cards that are known to have been suggested.
    pub named: CardSet,
    /// What the forgotten cards could be.
    pub forgotten: CardSet,
    /// How many cards were forgotten, if they may be of any category. Otherwise each category has one.
    pub forgotten_count: Option<u8>,
}

/// Why a [`JointAnswer`] fails: one of `players` must hold one of `cards`, and none does.
///
/// Their other cards are of fewer choices than there are players, which violates Hall's condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortage {
    /// The players who compete for too few choices.
    pub players: PlayerSet,
    /// The cards of all other choices.
    pub cards: CardSet,
}

impl JointAnswer {
    /// The joint answer among `responses` to a suggestion of `cards`, if it says more than each response alone.
    pub(crate) fn of(setup: &Setup, cards: CardSet, responses: &[(Player, Response)]) -> Option<Self> {
        if setup.forgotten_cards(cards).is_empty() {
            return None;
        }
        let who = |test: &dyn Fn(Response) -> bool| -> PlayerSet {
            responses.iter().filter(|&&(_, response)| test(response)).map(|&(player, _)| player).collect()
        };
        let named =
            cards | responses.iter().filter_map(|(_, response)| response.seen_card()).collect::<CardSet>();
        let count_forgotten = |known: CardSet| {
            (setup.question() == Question::AnyTwo).then(|| 2u8.saturating_sub(known.len() as u8))
        };
        let too_many = match setup.question() {
            Question::OneOfEach => {
                let categories = setup.deck().categories().iter();
                categories.map(|category| category.cards & named).find(|cards| cards.has_several())
            }
            Question::AnyTwo => (named.len() > 2).then_some(named - cards),
        };
        if let Some(forgotten) = too_many {
            // More cards were seen than were forgotten, so this is an answer that no deal can meet.
            let players = who(&|response| response.seen_card().is_some_and(|card| forgotten.contains(card)));
            return Some(Self {
                players,
                named: CardSet::EMPTY,
                forgotten,
                forgotten_count: count_forgotten(cards),
            });
        }
        let (players, forgotten) =
            (who(&|response| response == Response::Showed(None)), setup.forgotten_cards(named));
        let answer = Self { players, named, forgotten, forgotten_count: count_forgotten(named) };
        (players.iter().count() > 1 && !forgotten.is_empty()).then_some(answer)
    }

    /// The cards that may have been shown.
    pub fn cards(&self) -> CardSet {
        self.named | self.forgotten
    }

    /// For each card of the suggestion, what it could be.
    pub fn choices(&self, deck: &Deck) -> impl Iterator<Item = CardSet> {
        let (categories, named, copies) = match self.forgotten_count {
            None => (deck.categories(), CardSet::EMPTY, 0),
            Some(count) => (&[][..], self.named, count.into()),
        };
        let by_category = categories.iter().map(|category| category.cards & self.cards());
        (by_category.filter(|cards| !cards.is_empty()))
            .chain(named.iter().map(CardSet::from))
            .chain(std::iter::repeat_n(self.forgotten, copies))
    }

    /// For each forgotten card, what it could be.
    pub fn forgotten_choices(&self, deck: &Deck) -> impl Iterator<Item = CardSet> {
        self.choices(deck).filter(|cards| !cards.intersects(self.named))
    }

    /// A card that each player could have shown from their `hand`, found by bipartite matching of players
    /// to choices.
    pub fn assign(&self, deck: &Deck, hand: impl Fn(Player) -> CardSet) -> Result<CardSet, Shortage> {
        let mut matching = Matching { hand, choices: [CardSet::EMPTY; _], shown: [None; _] };
        self.choices(deck).enumerate().for_each(|(index, cards)| matching.choices[index] = cards);
        for player in self.players.iter() {
            let mut unvisited = matching.choices;
            if !matching.augment(player, &mut unvisited) {
                let visited = matching.shown.iter().zip(unvisited).filter(|(_, cards)| cards.is_empty());
                let competing = visited.filter_map(|(&shown, _)| shown).map(|(other, _)| other);
                let players = competing.chain([player]).collect();
                return Err(Shortage { players, cards: unvisited.into_iter().collect() });
            }
        }
        Ok(matching.shown.iter().flatten().map(|&(_, card)| card).collect())
    }
}

type Choices = [CardSet; limits::CATEGORIES];

struct Matching<F> {
    hand: F,
    choices: Choices,
    /// For each choice, the player who is matched to it and their card.
    shown: [Option<(Player, Card)>; limits::CATEGORIES],
}

impl<F: Fn(Player) -> CardSet> Matching<F> {
    /// Matches `player` along an augmenting path through the `unvisited` choices, and empties those it visits.
    fn augment(&mut self, player: Player, unvisited: &mut Choices) -> bool {
        let hand = (self.hand)(player);
        for index in 0..unvisited.len() {
            let Some(card) = (hand & unvisited[index]).first() else { continue };
            unvisited[index] = CardSet::EMPTY;
            if self.shown[index].is_none_or(|(other, _)| self.augment(other, unvisited)) {
                self.shown[index] = Some((player, card));
                return true;
            }
        }
        false
    }
}
