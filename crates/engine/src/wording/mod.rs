//! What the engine finds, as messages. The searches give only data, and this module chooses the sentences.

mod counts;
mod repairs;
mod steps;
