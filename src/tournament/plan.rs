//! The schedule: every game of a tournament follows from its number.

use super::Entry;
use crate::game::{Board, ByMark, Cell, Position, Seed, Variant};

#[derive(Clone, Debug)]
pub struct Plan {
    pub entries: Vec<Entry>,
    pub variant: Variant,
    pub games_a_pair: u32,
    pub opening_plies: u8,
    pub seed: Seed,
}

/// A game's place in the schedule, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameNumber(pub u64);

impl Plan {
    fn pairs(&self) -> u64 {
        let entries = self.entries.len() as u64;
        entries * (entries - 1) / 2
    }

    pub fn games(&self) -> u64 {
        self.pairs() * u64::from(self.games_a_pair)
    }

    /// How many games each pair has played before this one. All pairs meet before any meets again.
    fn round(&self, game: GameNumber) -> u64 {
        game.0 / self.pairs()
    }

    /// Which entries play, by their places in `entries`.
    pub fn seats(&self, game: GameNumber) -> ByMark<usize> {
        let pair = game.0 % self.pairs();
        // Pairs go (0, 1), (0, 2), (1, 2), (0, 3)…, so n(n - 1)/2 of them come before entry n's first.
        let later = (8 * pair + 1).isqrt().div_ceil(2);
        let earlier = pair - later * (later - 1) / 2;
        let mut seats = ByMark::new(earlier as usize, later as usize);
        // Who starts as X varies between pairs too, which evens out an odd number of games.
        if (self.round(game) + earlier + later).is_multiple_of(2) {
            seats.swap();
        }
        seats
    }

    /// The random first moves, which never end a game. Every pair plays the same ones, from each seat.
    pub fn opening(&self, game: GameNumber) -> Vec<Cell> {
        let mut board = Board::new(self.variant);
        let mut opening = Vec::new();
        for ply in 0..self.opening_plies.into() {
            let goes_on = board
                .legal_moves()
                .filter(|cell| board.play(cell).is_ok_and(|next| next.outcome().is_none()));
            // Counted down from the top, apart from the numbers that the players get.
            let mut rng = self.seed.rng(u64::MAX - self.round(game) / 2, ply);
            let Some(cell) = rng.pick(goes_on) else { break };
            let Ok(next) = board.play(cell) else { break };
            board = next;
            opening.push(cell);
        }
        opening
    }

    /// The `Event` tag, which tells this tournament's games from any other's.
    pub fn event(&self) -> String {
        // FNV-1a, because std's hashes may change between releases.
        let mut digest: u32 = 0x811c_9dc5;
        for entry in &self.entries {
            for byte in [&entry.name, "\n", &entry.written, "\n"].into_iter().flat_map(str::bytes) {
                digest = (digest ^ u32::from(byte)).wrapping_mul(0x0100_0193);
            }
        }
        format!(
            "Tournament {digest:08x}: {}, games {}, opening {}",
            self.variant, self.games_a_pair, self.opening_plies
        )
    }
}
