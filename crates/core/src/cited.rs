//! Claims that cite the events from which they are meant to follow.

use std::borrow::Cow;
use std::sync::Arc;

use crate::{Answer, Claim, Event, Game};

/// A claim, and the events on which it is to be judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CitedClaim {
    /// What is claimed.
    pub claim: Claim,
    /// The indices of the events, in order and each once. Without them, the whole game counts.
    pub given: Option<Vec<usize>>,
}

impl From<Claim> for CitedClaim {
    fn from(claim: Claim) -> Self {
        Self { claim, given: None }
    }
}

impl CitedClaim {
    /// The part of `game` on which the claim is judged.
    pub fn evidence<'a>(&self, game: &'a Game) -> Cow<'a, Game> {
        self.given.as_ref().map_or(Cow::Borrowed(game), |given| Cow::Owned(game.only(given)))
    }
}

impl Game {
    /// The game in which only the events with these sorted `indices` tell anything. They keep their numbers, and
    /// the meaning that they have in the whole game.
    #[must_use]
    pub fn only(&self, indices: &[usize]) -> Self {
        let mut game = Self::new(Arc::clone(self.setup()));
        let length = indices.last().map_or(0, |last| last + 1);
        for (index, (entry, gone)) in self.timeline().take(length).enumerate() {
            let mut entry = entry.clone();
            entry.ignored |= indices.binary_search(&index).is_err();
            // A player who had left did not pass, even if their leaving is not among the events.
            if let Event::Suggestion { answer: Answer::InOrder { skipped, .. }, .. } = &mut entry.event {
                *skipped = gone.iter().fold(*skipped, |skipped, player| skipped.with(player));
            }
            game.push_checked(entry);
        }
        game
    }
}
