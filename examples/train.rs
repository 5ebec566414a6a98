//! Makes a file of the engine's weights by self-play. docs/engine.md says how long each takes.

use std::fs;
use std::path::Path;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use color_eyre::Result;
use color_eyre::eyre::{OptionExt, WrapErr};
use tictactoe::internals::{Round, WeightFile, train};

/// Makes a file in assets/weights, which the next build takes in.
#[derive(Parser)]
struct Args {
    #[arg(value_parser = PossibleValuesParser::new(WeightFile::ALL.map(WeightFile::name)))]
    name: String,
    /// The same seed always gives the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<()> {
    let Args { name, seed } = Args::parse();
    let file = WeightFile::ALL.into_iter().find(|file| file.name() == name);
    let bytes = train(file.ok_or_eyre("no such weights")?, seed, |progress| {
        let Round { round, rounds, error } = progress;
        println!("Round {round} of {rounds}: mean squared error {error:.5}");
    });
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/weights/{name}.bin"));
    fs::write(&path, bytes).wrap_err_with(|| format!("can't write {}", path.display()))?;
    println!("Wrote {}", path.display());
    Ok(())
}
