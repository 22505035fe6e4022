//! Findings, explanations, conflicts and certificates.
