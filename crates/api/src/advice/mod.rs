//! What to ask, what to show, and how close the rivals are.
