//! A set-up and a log of checked events.

use std::sync::Arc;

use crate::{Entry, Event, Fact, Invalid, PlayerSet, Setup, limits};

/// What one observer knows. Every event is well formed; together they may still fit no deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Arc<Setup>,
    entries: Vec<Entry>,
    gone: PlayerSet,
}

impl Game {
    /// A game before its first event.
    pub fn new(setup: impl Into<Arc<Setup>>) -> Self {
        Self { setup: setup.into(), entries: Vec::new(), gone: PlayerSet::EMPTY }
    }

    /// Makes room for `count` more events, or refuses so many.
    #[inline]
    pub fn reserve(&mut self, count: usize) -> Result<(), Invalid> {
        let total = self.entries.len().saturating_add(count);
        if total > limits::EVENTS {
            return Err(Invalid::too_many("events", total, limits::EVENTS, ""));
        }
        self.entries.reserve(count);
        Ok(())
    }

    /// Checks an event and appends it. An error points into the event.
    #[inline]
    pub fn push(&mut self, entry: impl Into<Entry>) -> Result<(), Invalid> {
        let entry = entry.into();
        self.reserve(1)?;
        entry.event.check(&self.setup, if entry.ignored { PlayerSet::EMPTY } else { self.gone })?;
        self.push_checked(entry);
        Ok(())
    }

    #[inline]
    pub(crate) fn push_checked(&mut self, entry: Entry) {
        self.gone = gone_after(&entry, self.gone);
        self.entries.push(entry);
    }

    /// The set-up.
    #[inline]
    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    /// The log. Users count events from 1; this slice counts from 0.
    #[inline]
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The players who have left.
    pub fn gone(&self) -> PlayerSet {
        self.gone
    }

    /// Each entry, with the players who had left before it.
    pub fn timeline(&self) -> impl Iterator<Item = (&Entry, PlayerSet)> {
        self.entries.iter().scan(PlayerSet::EMPTY, |gone, entry| {
            Some((entry, std::mem::replace(gone, gone_after(entry, *gone))))
        })
    }

    /// Gives `tell` each fact of each event that is not ignored, with the event's index.
    /// The hands in view are in [`Setup::facts`].
    #[inline]
    pub fn for_each_fact(&self, mut tell: impl FnMut(usize, Fact)) {
        for (index, (entry, gone)) in self.timeline().enumerate().filter(|(_, (entry, _))| !entry.ignored) {
            entry.event.for_each_fact(&self.setup, gone, |fact| tell(index, fact));
        }
    }

    /// The game after its first `count` events.
    #[must_use]
    pub fn after(&self, count: usize) -> Self {
        let mut game = Self::new(Arc::clone(&self.setup));
        self.entries.iter().take(count).for_each(|entry| game.push_checked(entry.clone()));
        game
    }
}

#[inline]
fn gone_after(entry: &Entry, gone: PlayerSet) -> PlayerSet {
    match entry.event {
        Event::Leaves { player, .. } if !entry.ignored => gone.with(player),
        _ => gone,
    }
}
