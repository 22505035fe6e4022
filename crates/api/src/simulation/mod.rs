//! Games between bots: the arena, and seeded positions.
