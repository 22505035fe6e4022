//! Dealing, a referee, bots and an arena for Clue-like games.
