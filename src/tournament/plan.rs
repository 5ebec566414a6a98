//! The schedule: every game of a tournament follows from its number.

use super::Entry;
use crate::game::{Board, ByMark, Cell, Dice, Position, Seed, Variant};
use crate::host::program::Limits;

#[derive(Clone, Debug)]
pub struct Plan {
    /// The fixed players come last.
    pub entries: Vec<Entry>,
    /// The fixed players' names as they were given. If there are any, the others play only them.
    pub against: Vec<String>,
    pub variant: Variant,
    pub games_a_pair: u32,
    pub opening_plies: u8,
    pub seed: Seed,
    pub limits: Limits,
    /// Whether a fixed outside program's first move is chosen at random, so that its games differ.
    pub varies_fixed_programs: bool,
}

/// A game's place in the schedule, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameNumber(pub u64);

/// What an `Event` tag says of its tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub games_a_pair: u32,
    pub opening_plies: u8,
}

impl Terms {
    pub fn of_event(event: &str) -> Option<Self> {
        let (_, terms) = event.strip_prefix("Tournament ")?.split_once(", games ")?;
        let (games, opening) = terms.split_once(", opening ")?;
        Some(Self { games_a_pair: games.parse().ok()?, opening_plies: opening.parse().ok()? })
    }
}

impl Plan {
    /// How many entries are ranked: all but the fixed players.
    pub fn ranked(&self) -> usize {
        self.entries.len() - self.against.len()
    }

    pub fn is_fixed(&self, entry: usize) -> bool {
        entry >= self.ranked()
    }

    fn pairs(&self) -> u64 {
        let ranked = self.ranked() as u64;
        match self.against.len() as u64 {
            0 => ranked * (ranked - 1) / 2,
            fixed => ranked * fixed,
        }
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
        let mut turn = self.round(game);
        let mut seats = if self.against.is_empty() {
            // Pairs go (0, 1), (0, 2), (1, 2), (0, 3)…, so n(n - 1)/2 of them come before entry n's first.
            let later = (8 * pair + 1).isqrt().div_ceil(2);
            let earlier = pair - later * (later - 1) / 2;
            // Who starts as X varies between pairs, which evens out an odd number of games.
            turn += earlier + later + 1;
            ByMark::new(earlier as usize, later as usize)
        } else {
            let fixed = self.against.len();
            ByMark::new(pair as usize / fixed, self.ranked() + pair as usize % fixed)
        };
        if !turn.is_multiple_of(2) {
            seats.swap();
        }
        seats
    }

    /// The game of this round between two entries, in whichever seats, if they meet in it.
    pub fn number(&self, round: u64, one: usize, other: usize) -> Option<GameNumber> {
        let (earlier, later) = (one.min(other), one.max(other));
        let pair = if self.against.is_empty() && earlier != later {
            later * (later - 1) / 2 + earlier
        } else if earlier < self.ranked() && later >= self.ranked() {
            earlier * self.against.len() + later - self.ranked()
        } else {
            return None;
        };
        (round < self.games_a_pair.into()).then(|| GameNumber(round * self.pairs() + pair as u64))
    }

    /// A fixed player has the same luck against every entry.
    pub fn dice(&self, game: GameNumber) -> Dice {
        let number = match self.against.len() as u64 {
            0 => game.0,
            fixed => self.round(game) * fixed + game.0 % fixed,
        };
        Dice { seed: self.seed, game: number }
    }

    /// Every pair plays the same openings, from each seat.
    pub fn opening(&self, game: GameNumber) -> Vec<Cell> {
        // Counted down from the top, so that no player gets the same random numbers.
        let dice = Dice { seed: self.seed, game: u64::MAX - self.round(game) / 2 };
        random_opening(self.variant, self.opening_plies, dice)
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
        digest ^= self.against.len() as u32;
        format!(
            "Tournament {digest:08x}: {}, games {}, opening {}",
            self.variant, self.games_a_pair, self.opening_plies
        )
    }
}

/// Random first moves, which never end a game.
pub fn random_opening(variant: Variant, plies: u8, dice: Dice) -> Vec<Cell> {
    let mut board = Board::new(variant);
    let mut opening = Vec::new();
    for ply in 0..plies.into() {
        let goes_on = board
            .legal_moves()
            .filter(|cell| board.play(cell).is_ok_and(|next| next.outcome().is_none()));
        let Some(cell) = dice.seed.rng(dice.game, ply).pick(goes_on) else { break };
        let Ok(next) = board.play(cell) else { break };
        board = next;
        opening.push(cell);
    }
    opening
}
