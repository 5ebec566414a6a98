//! Ultimate as bitmasks, so that the yardstick is not slowed by the library's checked positions.

use std::cmp::Ordering;
use std::sync::LazyLock;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use tictactoe::game::{Cell, Mark, Outcome, Position, Ultimate, Variant};

/// A bit for each of nine places, in reading order: the cells of a small board, or the small boards.
type Places = u16;

const ALL: Places = 0o777;
const LINES: [Places; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// What there is to know of a set of places.
struct SetFacts {
    members: Vec<u8>,
    has_line: bool,
}

fn facts(set: Places) -> &'static SetFacts {
    static FACTS: LazyLock<Vec<SetFacts>> = LazyLock::new(|| {
        let facts = |set: Places| SetFacts {
            members: (0..9).filter(|place| set >> place & 1 == 1).collect(),
            has_line: LINES.iter().any(|line| line & !set == 0),
        };
        (0..=ALL).map(facts).collect()
    });
    &FACTS[usize::from(set)]
}

fn pick(set: Places, rng: &mut Xoshiro256PlusPlus) -> u8 {
    let members = &facts(set).members;
    members[rng.random_range(0..members.len() as u32) as usize]
}

#[derive(Clone, Copy)]
pub struct Step {
    board: u8,
    place: u8,
}

impl Step {
    fn of(cell: Cell) -> Self {
        Self {
            board: cell.row() / 3 * 3 + cell.column() / 3,
            place: cell.row() % 3 * 3 + cell.column() % 3,
        }
    }

    pub fn cell(self) -> Cell {
        let column = self.board % 3 * 3 + self.place % 3;
        let row = self.board / 3 * 3 + self.place / 3;
        Cell::new(column, row).unwrap()
    }
}

/// A position. Its arrays hold X's part, and then O's.
#[derive(Clone, Copy)]
pub struct Bits {
    marks: [[Places; 9]; 2],
    won: [Places; 2],
    open: Places,
    playable: Places,
    pub turn: Mark,
    by_majority: bool,
}

impl Bits {
    pub fn new(position: Ultimate) -> Self {
        let mut bits = Self {
            marks: [[0; 9]; 2],
            won: [0; 2],
            open: ALL,
            playable: 0,
            turn: position.turn(),
            by_majority: position.variant() == Variant::ULTIMATE_MAJORITY,
        };
        for mark in [Mark::X, Mark::O] {
            for cell in position.cells_of(mark) {
                bits.put(mark, Step::of(cell));
            }
        }
        for cell in position.legal_moves() {
            bits.playable |= 1 << Step::of(cell).board;
        }
        bits
    }

    pub fn legal_moves(self) -> impl Iterator<Item = Step> {
        facts(self.playable).members.iter().flat_map(move |&board| {
            facts(self.empty(board)).members.iter().map(move |&place| Step { board, place })
        })
    }

    /// A random place of a random board.
    pub fn random_move(&self, rng: &mut Xoshiro256PlusPlus) -> Step {
        let is_forced = self.playable.is_power_of_two();
        let board =
            if is_forced { self.playable.trailing_zeros() as u8 } else { pick(self.playable, rng) };
        Step { board, place: pick(self.empty(board), rng) }
    }

    /// Plays a legal move, and gives the outcome if it ends the game.
    pub fn play(&mut self, step: Step) -> Option<Outcome> {
        let mover = self.turn;
        self.put(mover, step);
        self.turn = mover.opponent();
        let sent_to = self.open & 1 << step.place;
        self.playable = if sent_to == 0 { self.open } else { sent_to };
        if facts(self.won[mover as usize]).has_line {
            return Some(Outcome::Win(mover));
        }
        if self.open != 0 {
            return None;
        }
        let [x, o] = self.won.map(Places::count_ones);
        match x.cmp(&o) {
            Ordering::Greater if self.by_majority => Some(Outcome::Win(Mark::X)),
            Ordering::Less if self.by_majority => Some(Outcome::Win(Mark::O)),
            _ => Some(Outcome::Draw),
        }
    }

    fn put(&mut self, mark: Mark, Step { board, place }: Step) {
        let own = &mut self.marks[mark as usize][usize::from(board)];
        *own |= 1 << place;
        // Bits in place of branches, which random play would mispredict.
        let won = Places::from(facts(*own).has_line) << board;
        let full = Places::from(self.empty(board) == 0) << board;
        self.won[mark as usize] |= won;
        self.open &= !(won | full);
    }

    fn empty(&self, board: u8) -> Places {
        let [x, o] = &self.marks;
        ALL & !x[usize::from(board)] & !o[usize::from(board)]
    }
}
