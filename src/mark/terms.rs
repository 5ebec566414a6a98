//! What is the same for every student: the game, the opponents, the limits and the luck.

use crate::engine::Level;
use crate::game::{Seed, Variant};
use crate::host::Fingerprinter;
use crate::host::program::Limits;
use crate::players::Player;
use crate::record::Fingerprint;
use crate::tournament::{Entry, Plan};

/// More than the smallest error that may be asked for can need.
const MOST_GAMES_A_PAIR: u32 = 100_000;

#[derive(Clone, Debug)]
pub struct Terms {
    pub variant: Variant,
    pub opponents: Vec<Entry>,
    pub limits: Limits,
    /// The largest error that a mark may have.
    pub within: f64,
    pub seed: Seed,
}

impl Terms {
    /// Puts opponents in one order, whichever they were named in: our levels first, from the weakest.
    pub fn arrange(opponents: &mut Vec<Entry>) {
        let strength = |entry: &Entry| {
            let place = Level::ALL.iter().position(|&level| entry.player == Player::Level(level));
            place.unwrap_or(Level::ALL.len())
        };
        opponents
            .sort_by_key(|entry| (strength(entry), entry.player.to_string(), entry.name.clone()));
        opponents.dedup_by(|one, other| one.player == other.player);
        crate::tournament::number_repeats(opponents.iter_mut().map(|entry| &mut entry.name), ' ');
    }

    /// A tournament of two. An opponent's luck depends on nothing but the seed and who it is.
    pub fn plan(&self, student: &Entry, opponent: &Entry) -> Plan {
        let luck = Fingerprinter::of([self.seed.0.to_string(), opponent.fingerprint.to_string()]);
        Plan {
            entries: vec![student.clone(), opponent.clone()],
            against: vec![opponent.name.clone()],
            variant: self.variant,
            games_a_pair: MOST_GAMES_A_PAIR,
            opening_plies: 0,
            seed: Seed(luck.0 >> 32),
            limits: self.limits,
            varies_fixed_programs: true,
        }
    }

    /// Of all that the games against one opponent depend on, but for the student's work.
    pub fn of_games(&self, opponent: &Entry) -> Fingerprint {
        Fingerprinter::of([
            // Another release's levels may play otherwise.
            env!("CARGO_PKG_VERSION"),
            &self.variant.to_string(),
            &self.limits.to_string(),
            &self.seed.0.to_string(),
            &opponent.name,
            &opponent.written,
            &opponent.fingerprint.to_string(),
        ])
    }

    /// The same, for a mark.
    pub fn of_mark(&self) -> Fingerprint {
        let games = self.opponents.iter().map(|opponent| self.of_games(opponent).to_string());
        Fingerprinter::of(games.chain([self.within.to_string()]))
    }
}
