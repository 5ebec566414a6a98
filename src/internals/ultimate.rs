//! What the Ultimate benchmarks need.
