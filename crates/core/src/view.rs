//! A record cut down to what one player, or a spectator, saw.

use std::sync::Arc;

use crate::{Answer, Card, CardSet, Entry, Event, Fact, Game, Holder, Player, PlayerSet, Response, Setup};

/// A suggestion whose asker saw cards that the record does not name, and that the hands do not determine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownShownCard {
    /// The event's index.
    pub event: usize,
    /// Who could have shown any of several cards.
    pub players: PlayerSet,
}

impl Setup {
    /// The set-up with no hand in view but that of `viewer`. `None` is a spectator.
    #[must_use]
    pub fn seen_by(&self, viewer: Option<Player>) -> Self {
        let mut setup = self.clone();
        setup.me = viewer;
        for (player, seat) in self.players().zip(&mut setup.seats) {
            seat.hand = seat.hand.filter(|_| Some(player) == viewer);
        }
        setup
    }
}

impl Entry {
    /// The entry without the cards that `viewer` did not see. `None` is a spectator.
    ///
    /// A direct fact that only others learnt becomes ignored, so that later events keep their numbers.
    /// Unless it is a [look](Self::look), it still names its cards: leave it out of anything that goes to `viewer`.
    #[must_use]
    pub fn seen_by(&self, viewer: Option<Player>) -> Self {
        if let Some((by, card)) = self.as_look() {
            return Self::look(by, card.filter(|_| Some(by) == viewer));
        }
        let mut entry = self.clone();
        if let Event::Suggestion { by, answer, .. } = &mut entry.event
            && Some(*by) != viewer
        {
            match answer {
                Answer::InOrder { refuter, shown, .. } => *shown = shown.filter(|_| *refuter == viewer),
                Answer::Listed(responses) => {
                    for (player, response) in responses {
                        if Some(*player) != viewer && *response != Response::Passed {
                            *response = Response::Showed(None);
                        }
                    }
                }
            }
        }
        if let Some(witnesses) = self.seen_by {
            entry.ignored |= !viewer.is_some_and(|viewer| witnesses.contains(viewer));
        }
        entry
    }
}

impl Game {
    /// What `viewer` saw of this game: see [`Setup::seen_by`] and [`Entry::seen_by`].
    #[must_use]
    pub fn seen_by(&self, viewer: Option<Player>) -> Self {
        let mut game = Self::new(self.setup().seen_by(viewer));
        self.entries().iter().for_each(|entry| game.push_checked(entry.seen_by(viewer)));
        game
    }

    /// Names each card that `viewer` showed or was shown, if the record gives the hand that it came from
    /// and only one card of that hand fits. Also lists the answers to `viewer` that several cards fit.
    ///
    /// Call it before [`Game::seen_by`], which hides the hands.
    pub fn with_shown_cards(&self, viewer: Player) -> (Self, Vec<UnknownShownCard>) {
        let (mut game, mut unknown) = (Self::new(Arc::clone(self.setup())), Vec::new());
        for (index, (original, gone)) in self.timeline().enumerate() {
            let (mut entry, mut players) = (original.clone(), PlayerSet::EMPTY);
            if let Event::Suggestion { by, ref mut answer, .. } = entry.event
                && !original.ignored
            {
                for_each_unseen_card(&original.event, self.setup(), gone, |player, fitting| {
                    match fitting.single() {
                        Some(card) if viewer == by || viewer == player => answer.name_card(player, card),
                        // Whoever showed the card learns nothing about the deal from which one it was.
                        None if viewer == by && !fitting.is_empty() => players = players.with(player),
                        _ => {}
                    }
                });
            }
            unknown.extend((!players.is_empty()).then_some(UnknownShownCard { event: index, players }));
            game.push_checked(entry);
        }
        (game, unknown)
    }
}

/// Gives `visit` each player with a known hand whose card `suggestion` does not name, and what it could be.
fn for_each_unseen_card(
    suggestion: &Event,
    setup: &Setup,
    gone: PlayerSet,
    mut visit: impl FnMut(Player, CardSet),
) {
    let known_hand = |player| setup.seat(player).hand;
    let elsewhere = setup.hidden_cards() - setup.players().filter_map(known_hand).collect::<CardSet>();
    let joint_answer = suggestion.joint_answer(setup);
    suggestion.for_each_fact(setup, gone, |fact| {
        if let Fact::AtLeast(Holder::Player(player), cards, 1) = fact
            && let Some(hand) = known_hand(player)
        {
            let leaves_others_a_card = |&card: &Card| {
                let options = |other| {
                    if other == player { card.into() } else { known_hand(other).unwrap_or(elsewhere) }
                };
                joint_answer.is_none_or(|answer| answer.assign(setup.deck(), options).is_ok())
            };
            visit(player, (cards & hand).iter().filter(leaves_others_a_card).collect());
        }
    });
}

impl Answer {
    /// Records that `player`, who showed a card, showed `card`.
    fn name_card(&mut self, player: Player, card: Card) {
        match self {
            Self::InOrder { shown, .. } => *shown = Some(card),
            Self::Listed(responses) => {
                let own = responses.iter_mut().filter(|(listed, _)| *listed == player);
                own.for_each(|(_, response)| *response = Response::Showed(Some(card)));
            }
        }
    }
}
