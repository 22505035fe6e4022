//! What a reader can tell about a cell by counting, without reasoning.

use whodunit_core::{Card, Event, Game, Holder, PlayerSet, Response};

/// Questions come in threes that have the same surface and one of each verdict, so nothing here tells a verdict.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Surface {
    pub(super) holder: Holder,
    /// The first card of the card's category.
    category: Option<Card>,
    /// The length of the game.
    rounds: usize,
    /// The turns that name the card.
    named: usize,
    /// Those of them on which the holder showed a card.
    answered: usize,
    /// The players, besides the viewer, who passed on any of them.
    passers: usize,
}

impl Surface {
    pub(super) fn of(game: &Game, holder: Holder, card: Card) -> Self {
        let setup = game.setup();
        let (mut named, mut answered, mut passers) = (0, 0, PlayerSet::EMPTY);
        for entry in game.entries() {
            if let Event::Suggestion { by, cards, ref answer } = entry.event
                && cards.contains(card)
            {
                named += 1;
                answer.for_each_response(setup, by, PlayerSet::EMPTY, |player, response| match response {
                    Response::Passed if Some(player) != setup.me() => passers = passers.with(player),
                    Response::Passed => {}
                    Response::Showed(_) => answered += usize::from(holder == player.into()),
                });
            }
        }
        Self {
            holder,
            category: setup.deck().category_of(card).cards.first(),
            rounds: game.entries().len() / setup.seats().len(),
            named,
            answered,
            passers: passers.iter().count(),
        }
    }
}
