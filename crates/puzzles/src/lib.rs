//! The code lock, the five-card trick and the corner race.
