//! How `best` does on gomoku at 100 ms a move, against players that look one ply ahead.

use std::array;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tictactoe::game::{Board, Cell, Game, Mark, Position, Variant};
use tictactoe::internals::player;

/// Each is played twice against each opponent, with the seats changed.
const OPENINGS: u64 = 8;
const OPENING_MOVES: usize = 2;
const OPPONENTS: [Weights; 3] = [
    Weights { attack: [1, 4, 16, 64, 1_000_000], defence: [0, 3, 13, 51, 20_000] },
    Weights { attack: [1, 10, 100, 1000, 1_000_000], defence: [0, 9, 90, 900, 50_000] },
    Weights { attack: [7, 35, 800, 15_000, 8_000_000], defence: [0, 15, 400, 1800, 400_000] },
];

type Line = [Cell; 5];

/// What a live line adds to each of its cells, by how many marks it holds.
#[derive(Debug)]
struct Weights {
    attack: [u32; 5],
    defence: [u32; 5],
}

impl Weights {
    fn of(&self, line: &Line, board: Board) -> u32 {
        let count = |mark| line.iter().filter(|&&cell| board.mark_at(cell) == Some(mark)).count();
        match (count(board.turn()), count(board.turn().opponent())) {
            (own, 0) => self.attack[own],
            (0, others) => self.defence[others],
            _ => 0,
        }
    }

    fn choose(&self, board: Board, lines: &[Line], rng: &mut Xoshiro256PlusPlus) -> Option<Cell> {
        board.legal_moves().iter().max_by_key(|cell| {
            let through = lines.iter().filter(|line| line.contains(cell));
            (through.map(|line| self.of(line, board)).sum::<u32>(), rng.random::<u32>())
        })
    }
}

fn lines() -> Vec<Line> {
    let from = |start: Cell, (right, down): (i8, i8)| {
        let run: [_; 5] = array::from_fn(|step| {
            let column = start.column().checked_add_signed(right * step as i8)?;
            Cell::new(column, start.row().checked_add_signed(down * step as i8)?)
        });
        Vec::from_iter(run.into_iter().flatten()).try_into().ok()
    };
    let steps = [(1, 0), (0, 1), (1, 1), (-1, 1)];
    let starts = Variant::GOMOKU.cells().iter();
    starts.flat_map(|start| steps.map(|step| from(start, step))).flatten().collect()
}

/// A game begun at random in the middle 7×7 cells.
fn opening(rng: &mut Xoshiro256PlusPlus) -> Game {
    let mut game = Game::new(Variant::GOMOKU);
    while game.moves().len() < OPENING_MOVES {
        let cell = Cell::new(rng.random_range(4..11), rng.random_range(4..11)).unwrap();
        // A taken cell is drawn again.
        let _ = game.play(cell);
    }
    game
}

/// Who wins when `best` has this seat.
fn winner(opponent: &Weights, seat: Mark, seed: u64) -> Option<Mark> {
    let best = player("best:100ms");
    let lines = lines();
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = opening(rng);
    loop {
        let board = game.position();
        if let Some(outcome) = board.outcome() {
            return outcome.winner();
        }
        let cell = if board.turn() == seat {
            best(&game, seed)
        } else {
            opponent.choose(board, &lines, rng)
        };
        game.play(cell.unwrap()).unwrap();
    }
}

fn main() {
    for (opponent, first_seed) in OPPONENTS.iter().zip((0..).step_by(OPENINGS as usize)) {
        let mut won = 0;
        let mut drawn = 0;
        let mut lost = 0;
        for seed in first_seed..first_seed + OPENINGS {
            for seat in [Mark::X, Mark::O] {
                match winner(opponent, seat, seed) {
                    Some(mark) if mark == seat => won += 1,
                    Some(_) => lost += 1,
                    None => drawn += 1,
                }
            }
        }
        let score = 50.0 * f64::from(2 * won + drawn) / f64::from(won + drawn + lost);
        println!("{score:3.0}% ({won} won, {drawn} drawn, {lost} lost) against {opponent:?}");
    }
}
