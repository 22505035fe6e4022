//! Proofs that another program can check.
