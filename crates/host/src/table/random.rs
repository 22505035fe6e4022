//! The random numbers behind deals, dice and bots.

use rand::Rng;
use whodunit_api::table::Table;

use crate::secret::system_rng;
use crate::settings::HostSettings;

/// The generator for the next change of `table`, or with `None` for a new table.
///
/// With a test seed it depends only on how far the table's own series has come, so tests can share a server.
pub(super) fn rng_for(settings: &HostSettings, table: Option<&Table>) -> Box<dyn Rng> {
    let Some(seed) = settings.test.seed else { return Box::new(system_rng()) };
    let (game, moves) =
        table.map_or((1, 0), |table| (table.number(), table.awaited().map_or(0, |it| it.moves + 1)));
    Box::new(whodunit_play::seeded(seed, u64::from(game) << 32 | moves as u64))
}
