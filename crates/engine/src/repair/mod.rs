//! What clashes in a contradictory game, and what would mend it.
