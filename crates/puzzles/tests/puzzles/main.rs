//! Each puzzle against a plain reference that shares no code with it.

mod lock;
mod race;
mod reference;
mod trick;
