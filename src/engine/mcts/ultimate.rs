//! Ultimate as bitmasks, and what a search should know of its tactics.

use std::array;
use std::cmp::Ordering;

use super::State;
use super::nine::{LINES, Nine};
use super::prospects::Weights;
use crate::game::{ByMark, Cell, Cells, Mark, Position, Rng, Rules, Ultimate, Value};

#[derive(Clone, Copy, Debug)]
pub struct UltimateMove {
    board: u8,
    place: u8,
}

impl From<UltimateMove> for Cell {
    fn from(UltimateMove { board, place }: UltimateMove) -> Self {
        Ultimate::join(Self::of_nine(board.into()), Self::of_nine(place.into()))
    }
}

/// A position of Ultimate whose game has not ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FastUltimate {
    marks: ByMark<[Nine; 9]>,
    won: ByMark<Nine>,
    /// The boards in which a side has two in a row and the third place is empty.
    winnable: ByMark<Nine>,
    open: Nine,
    /// The board that the move must be in, or none if it is free.
    forced: Nine,
    turn: Mark,
    by_majority: bool,
}

impl FastUltimate {
    pub fn new(position: &Ultimate) -> Self {
        let places = |board, mark| position.places_of(mark, Cell::of_nine(board)).into();
        let mut state = Self {
            marks: ByMark::from_fn(|mark| array::from_fn(|board| places(board, mark))),
            won: ByMark::from_fn(|mark| position.boards_won_by(mark).into()),
            winnable: ByMark::default(),
            open: Nine::ALL,
            forced: Cells::from_iter(position.forced_board()).into(),
            turn: position.turn(),
            by_majority: position.variant().rules() == Rules::UltimateMajority,
        };
        for board in Nine::ALL.iter() {
            state.review(board);
        }
        state
    }

    /// Plays a legal move, and gives its value if it ends the game.
    #[inline(always)]
    pub fn place(&mut self, UltimateMove { board, place }: UltimateMove) -> Option<Value> {
        let mover = self.turn;
        let own = &mut self.marks[mover][usize::from(board)];
        let taken = Nine::only(board).when(own.completions().contains(place));
        *own = *own | Nine::only(place);
        let makes_line = (self.won[mover].completions() & taken).any();
        self.won[mover] = self.won[mover] | taken;
        self.review(board);
        self.forced = self.open & Nine::only(place);
        self.turn = mover.opponent();
        if makes_line {
            return Some(Value::Win);
        }
        if self.open.any() {
            return None;
        }
        match self.won[mover].len().cmp(&self.won[self.turn].len()) {
            Ordering::Greater if self.by_majority => Some(Value::Win),
            Ordering::Less if self.by_majority => Some(Value::Loss),
            _ => Some(Value::Draw),
        }
    }

    /// Brings `open` and `winnable` up to date with one board's marks.
    #[inline(always)]
    fn review(&mut self, board: u8) {
        let this = Nine::only(board);
        let full = this.when(!self.empty(board).any());
        self.open = self.open - (full | self.won[Mark::X] | self.won[Mark::O]);
        for mark in Mark::BOTH {
            let threatens = self.winning_places(board, mark).any();
            self.winnable[mark] = (self.winnable[mark] - this) | this.when(threatens);
        }
    }

    /// False only if the side to move surely can't win within so many plies.
    pub fn may_win_within(&self, plies: u8) -> bool {
        let fewest_marks = |board: usize| match board as u8 {
            board if self.won[self.turn].contains(board) => 0,
            board if !self.open.contains(board) => u32::from(u8::MAX),
            board if self.winnable[self.turn].contains(board) => 1,
            _ => 2,
        };
        let moves = u32::from(plies.div_ceil(2));
        self.by_majority && self.open.len() <= plies.into()
            || LINES.iter().any(|line| line.map(fewest_marks).iter().sum::<u32>() <= moves)
    }

    fn playable(&self) -> Nine {
        self.forced.or(self.open)
    }

    fn empty(&self, board: u8) -> Nine {
        Nine::ALL
            - (self.marks[Mark::X][usize::from(board)] | self.marks[Mark::O][usize::from(board)])
    }

    fn winning_places(&self, board: u8, mark: Mark) -> Nine {
        self.marks[mark][usize::from(board)].completions() & self.empty(board)
    }

    /// The boards that the side to move can win with this move.
    fn takeable(&self) -> Nine {
        self.playable() & self.winnable[self.turn]
    }
}

impl State for FastUltimate {
    type Move = UltimateMove;

    /// The guess is so much better than random play that longer playouts only blur it.
    const PLAYOUT_PLIES: u32 = 1;

    fn moves(&self) -> impl Iterator<Item = UltimateMove> {
        let moves_in =
            |board| self.empty(board).iter().map(move |place| UltimateMove { board, place });
        self.playable().iter().flat_map(moves_in)
    }

    /// A move that lets the opponent make a line of boards is known to lose.
    #[inline(always)]
    fn play(&mut self, step: UltimateMove) -> Option<Value> {
        if let Some(value) = self.place(step) {
            return Some(value);
        }
        let decisive = self.takeable() & self.won[self.turn].completions();
        if decisive.any() { Some(Value::Loss) } else { None }
    }

    /// It takes a board if it can.
    fn plausible_move(&self, rng: &mut Rng) -> Option<UltimateMove> {
        let board = self.takeable().or(self.playable()).pick(rng);
        let places = self.winning_places(board, self.turn).or(self.empty(board));
        Some(UltimateMove { board, place: places.pick(rng) })
    }

    fn lead(&self) -> f32 {
        let weights = if self.by_majority { Weights::MAJORITY } else { Weights::LINE_ONLY };
        let lead_of_x = weights.lead_of_x(&self.marks, self.open.len());
        let takes_freely = !self.forced.any() & self.takeable().any();
        let initiative = weights.turn + weights.free_board * f32::from(takes_freely);
        initiative + if self.turn == Mark::X { lead_of_x } else { -lead_of_x }
    }
}
