//! Whodunit's live games: tokens, revisions, listeners, timers and bots.

pub mod workers;
