//! The settings of a host.

use std::time::Duration;

use whodunit_store::Quotas;

/// What an operator decides about stored games.
#[derive(Clone, Debug)]
pub struct HostSettings {
    /// How long a game is kept after its last change. `None` is for ever.
    pub retention: Option<Duration>,
    /// New games that one address may make in a minute. 0 is no limit.
    pub creations_per_minute: u32,
    /// Join codes that one address may try in a minute. 0 is no limit.
    pub joins_per_minute: u32,
    /// How long there must be no sign of a player before a table may go on without them.
    pub away_after: Duration,
    /// Bytes for the games that are in memory, and their views.
    pub memory: usize,
    /// How much may be stored.
    pub quotas: Quotas,
    /// Overrides for tests. There are none by default.
    pub test: TestSettings,
}

impl Default for HostSettings {
    fn default() -> Self {
        Self {
            retention: None,
            creations_per_minute: 120,
            joins_per_minute: 60,
            away_after: Duration::from_secs(20),
            memory: 256 << 20,
            quotas: Quotas::default(),
            test: TestSettings::default(),
        }
    }
}

/// Overrides that make tables quick and repeatable in tests.
#[derive(Clone, Copy, Debug, Default)]
pub struct TestSettings {
    /// Fixes deals, dice and bots' choices, so anyone who knows it knows every hand. Tokens stay random.
    pub seed: Option<u64>,
    /// The bots' pause at tables that do not choose one.
    pub bot_pause_ms: Option<usize>,
    /// How long a connected player who does nothing may keep a table waiting.
    pub idle_after: Option<Duration>,
}
