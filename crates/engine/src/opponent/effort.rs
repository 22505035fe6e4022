//! How much work goes into the choice of a move.

/// The sizes of the samples and searches behind a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// The deals of the pilot sample, which tunes the proposal. With none, the first guess at it is used.
    pub(crate) pilot_deals: f64,
    /// The fewest and the most deals that are weighed.
    pub(crate) deals: [f64; 2],
    /// How many equally weighted deals stand for the sample when moves are compared.
    pub(crate) resampled_deals: usize,
    /// How many of those are played out.
    pub(crate) scenarios: usize,
    /// With more suggestions than this, only the most promising cards are combined.
    pub(crate) candidates: u64,
    /// So many of the best suggestions are played out.
    pub(crate) finalists: usize,
}

impl Effort {
    /// The effort of advice.
    pub const FULL: Self = Self {
        pilot_deals: 250.0,
        deals: [600.0, 4_000.0],
        resampled_deals: 512,
        scenarios: 128,
        candidates: 200,
        finalists: 6,
    };

    /// About a tenth of the work.
    pub const QUICK: Self = Self {
        pilot_deals: 0.0,
        deals: [150.0, 150.0],
        resampled_deals: 128,
        scenarios: 32,
        candidates: 36,
        finalists: 1,
    };
}
