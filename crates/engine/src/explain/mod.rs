//! Verdicts on claims, and the reasoning behind them.
