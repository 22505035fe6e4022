//! A record cut down to what one player, or a spectator, saw.

use crate::{Answer, Entry, Event, Game, Player, Response, Setup};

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
    /// A direct fact that others learnt becomes ignored, so that later events keep their numbers.
    /// It still names its cards: leave it out of anything that goes to `viewer`.
    #[must_use]
    pub fn seen_by(&self, viewer: Option<Player>) -> Self {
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
}
