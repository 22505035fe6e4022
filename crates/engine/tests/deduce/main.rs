//! The engine against brute force, on seeded games with every kind of event.

mod advice;
#[path = "../support/brute.rs"]
mod brute;
mod cells;
mod counts;
mod forgotten;
mod games;
mod limits;
mod odds;
#[path = "../support/property.rs"]
mod property;
mod slips;
mod timeline;
