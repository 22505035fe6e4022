//! The engine against brute force, on seeded games with every kind of event.

mod advice;
mod brute;
mod cells;
mod games;
mod limits;
mod odds;
#[path = "../support/property.rs"]
mod property;
