//! Several players showing cards for a suggestion in which a card was forgotten.
//!
//! A forgotten card is one card, so only one player can have shown it. No [`Fact`](crate::Fact) can say
//! that, because each is about one holder.

use crate::{Card, CardSet, Deck, Player, PlayerSet, Response, limits};

/// Each of `players` holds one of the [`cards`](Self::cards), and these are all of different categories.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JointAnswer {
    /// Who showed a card.
    pub players: PlayerSet,
    /// The cards that are known to have been suggested.
    pub named: CardSet,
    /// What the forgotten cards could be.
    pub forgotten: CardSet,
}

/// Why a [`JointAnswer`] fails: one of `players` must hold one of `cards`, and none does.
///
/// Their other cards are of fewer categories than there are players, which violates Hall's condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortage {
    /// The players who compete for too few categories.
    pub players: PlayerSet,
    /// The answer's cards in all other categories.
    pub cards: CardSet,
}

impl JointAnswer {
    /// The joint answer among `responses` to a suggestion of `cards`, if it says more than each response alone.
    pub(crate) fn of(deck: &Deck, cards: CardSet, responses: &[(Player, Response)]) -> Option<Self> {
        if deck.unnamed_categories(cards).is_empty() {
            return None;
        }
        let who = |test: &dyn Fn(Response) -> bool| -> PlayerSet {
            responses.iter().filter(|&&(_, response)| test(response)).map(|&(player, _)| player).collect()
        };
        let named =
            cards | responses.iter().filter_map(|(_, response)| response.seen_card()).collect::<CardSet>();
        let mut by_category = deck.categories().iter().map(|category| category.cards & named);
        if let Some(forgotten) = by_category.find(|cards| cards.has_several()) {
            // Several cards were seen for one forgotten card, so this is an answer that no deal can meet.
            let players = who(&|response| response.seen_card().is_some_and(|card| forgotten.contains(card)));
            return Some(Self { players, named: CardSet::EMPTY, forgotten });
        }
        let (players, forgotten) =
            (who(&|response| response == Response::Showed(None)), deck.unnamed_categories(named));
        (players.iter().count() > 1 && !forgotten.is_empty()).then_some(Self { players, named, forgotten })
    }

    /// The cards that may have been shown.
    pub fn cards(&self) -> CardSet {
        self.named | self.forgotten
    }

    /// For each forgotten card, what it could be.
    pub fn forgotten_by_category(&self, deck: &Deck) -> impl Iterator<Item = CardSet> {
        deck.categories()
            .iter()
            .map(|category| category.cards & self.forgotten)
            .filter(|cards| !cards.is_empty())
    }

    /// A card that each player could have shown from their `hand`, found by bipartite matching of players
    /// to categories.
    pub fn assign(&self, deck: &Deck, hand: impl Fn(Player) -> CardSet) -> Result<CardSet, Shortage> {
        let options = |player| hand(player) & self.cards();
        let mut matching = Matching { deck, options, shown: [None; limits::CATEGORIES] };
        for player in self.players.iter() {
            let mut visited = CardSet::EMPTY;
            if !matching.augment(player, &mut visited) {
                let competing = matching.shown.iter().flatten().filter(|(_, card)| visited.contains(*card));
                let players = competing.map(|&(other, _)| other).chain([player]).collect();
                return Err(Shortage { players, cards: self.cards() - visited });
            }
        }
        Ok(matching.shown.iter().flatten().map(|&(_, card)| card).collect())
    }
}

struct Matching<'a, F> {
    deck: &'a Deck,
    options: F,
    /// For each category, the player who is matched to it and their card.
    shown: [Option<(Player, Card)>; limits::CATEGORIES],
}

impl<F: Fn(Player) -> CardSet> Matching<'_, F> {
    /// Matches `player` along an augmenting path that avoids the categories whose cards are `visited`.
    fn augment(&mut self, player: Player, visited: &mut CardSet) -> bool {
        let options = (self.options)(player);
        for (index, category) in self.deck.categories().iter().enumerate() {
            let Some(card) = ((options & category.cards) - *visited).first() else { continue };
            *visited |= category.cards;
            if self.shown[index].is_none_or(|(other, _)| self.augment(other, visited)) {
                self.shown[index] = Some((player, card));
                return true;
            }
        }
        false
    }
}
