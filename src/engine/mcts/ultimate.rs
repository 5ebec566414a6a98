//! Ultimate as bitmasks, and what a search should know of its tactics.

use std::cmp::Ordering;
use std::mem;

use super::State;
use super::features::{Features, Prospects};
use super::nine::{LINES, Nine};
use crate::game::{Cell, Cells, Mark, Position, Rules, Ultimate, Value};

#[derive(Clone, Copy, Debug)]
pub struct UltimateMove {
    pub board: u8,
    pub place: u8,
}

impl From<UltimateMove> for Cell {
    fn from(UltimateMove { board, place }: UltimateMove) -> Self {
        Ultimate::join(Self::of_nine(board.into()), Self::of_nine(place.into()))
    }
}

/// One player's part of a position. It has no arrays, so that it can stay in registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Side {
    /// Nine bits for each board.
    marks: u128,
    won: Nine,
    /// The boards in which it has two in a row and the third place is empty.
    winnable: Nine,
    /// The open boards that are in no line that it can still make.
    useless: Nine,
    /// The open boards that are in a line that it has begun and can still make.
    useful: Nine,
}

impl Side {
    fn new(position: &Ultimate, mark: Mark) -> Self {
        let places = |board| Nine::from(position.places_of(mark, Cell::of_nine(board)));
        let marks = (0..9).map(|board| u128::from(places(board).bits()) << (9 * board)).sum();
        Self { marks, won: position.boards_won_by(mark).into(), ..Self::default() }
    }

    fn review_lines(&mut self, open: Nine) {
        let live = !(Nine::ALL - open - self.won).lines();
        self.useless = open - Nine::in_lines(live);
        self.useful = open & Nine::in_lines(live & self.won.lines());
    }

    #[inline(always)]
    fn places(self, board: u8) -> Nine {
        Nine::from_bits((self.marks >> (9 * board)) as u16)
    }
}

/// A position of Ultimate whose game has not ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FastUltimate {
    mover: Side,
    other: Side,
    open: Nine,
    /// The board that the move must be in, or none if it is free.
    forced: Nine,
    turn: Mark,
    by_majority: bool,
}

impl FastUltimate {
    pub fn new(position: &Ultimate) -> Self {
        let mut state = Self {
            mover: Side::new(position, position.turn()),
            other: Side::new(position, position.turn().opponent()),
            open: Nine::ALL,
            forced: Cells::from_iter(position.forced_board()).into(),
            turn: position.turn(),
            by_majority: position.variant().rules() == Rules::UltimateMajority,
        };
        for board in Nine::ALL.iter() {
            state.review(board);
        }
        state.mover.review_lines(state.open);
        state.other.review_lines(state.open);
        state
    }

    /// Plays a legal move, and gives its value if it ends the game.
    #[inline(always)]
    pub fn place(&mut self, UltimateMove { board, place }: UltimateMove) -> Option<Value> {
        let taken = Nine::only(board).when(self.mover.places(board).completions().contains(place));
        let makes_line = (self.mover.won.completions() & taken).any();
        self.mover.marks |= 1 << (9 * board + place);
        self.mover.won = self.mover.won | taken;
        self.review(board);
        if !self.open.contains(board) {
            self.mover.review_lines(self.open);
            self.other.review_lines(self.open);
        }
        self.forced = self.open & Nine::only(place);
        self.pass();
        if makes_line {
            return Some(Value::Win);
        }
        if self.open.any() {
            return None;
        }
        match self.other.won.len().cmp(&self.mover.won.len()) {
            Ordering::Greater if self.by_majority => Some(Value::Win),
            Ordering::Less if self.by_majority => Some(Value::Loss),
            _ => Some(Value::Draw),
        }
    }

    /// Gives the turn to the other side.
    #[inline(always)]
    pub fn pass(&mut self) {
        mem::swap(&mut self.mover, &mut self.other);
        self.turn = self.turn.opponent();
    }

    /// Brings `open` and `winnable` up to date with one board's marks.
    #[inline(always)]
    fn review(&mut self, board: u8) {
        let this = Nine::only(board);
        let empty = self.empty(board);
        self.open = self.open - (this.when(!empty.any()) | self.mover.won | self.other.won);
        for side in [&mut self.mover, &mut self.other] {
            let threatens = (side.places(board).completions() & empty).any();
            side.winnable = (side.winnable - this) | this.when(threatens);
        }
    }

    /// False only if the side to move surely can't win within so many plies.
    pub fn may_win_within(&self, plies: u8) -> bool {
        let fewest_marks = |board: usize| match board as u8 {
            board if self.mover.won.contains(board) => 0,
            board if !self.open.contains(board) => u32::from(u8::MAX),
            board if self.mover.winnable.contains(board) => 1,
            _ => 2,
        };
        let moves = u32::from(plies.div_ceil(2));
        self.by_majority && self.open.len() <= plies.into()
            || LINES.iter().any(|line| line.map(fewest_marks).iter().sum::<u32>() <= moves)
    }

    /// Whether the other side could win at once, if it were sent to the right board.
    pub fn is_threatened(&self) -> bool {
        (self.other.winnable & self.open & self.other.won.completions()).any()
    }

    pub fn turn(&self) -> Mark {
        self.turn
    }

    pub fn open(&self) -> Nine {
        self.open
    }

    #[inline(always)]
    pub fn coming_turn(&self) -> Prospects {
        let Some(board) = self.forced.iter().next() else {
            let boards = (self.mover.winnable & self.open).len();
            return Prospects { board: None, gains: boards.min(2), safe_moves: 0 };
        };
        let empty = self.empty(board);
        let safe = (empty & self.open) - self.other.winnable;
        let wins = self.mover.places(board).completions() & empty;
        let wins_safely = ((wins & safe) - self.forced).any();
        let gains = u32::from(wins.any()) + u32::from(wins_safely);
        Prospects { board: Some(board), gains, safe_moves: safe.len() }
    }

    /// One board, as the side to move sees it. The marks in a closed board no longer matter.
    #[inline(always)]
    pub fn features(&self, board: u8) -> Features {
        let is_open = self.open.contains(board);
        let own = self.mover.places(board).when(is_open);
        let other = self.other.places(board).when(is_open);
        let own_wins = own.completions() - other;
        let other_wins = other.completions() - own;
        let decides = |side: Side| (side.won.completions() & self.open).contains(board);
        let gives_free_move = (Nine::ALL - self.open - own - other).when(is_open);
        Features::new(
            [own, other, own_wins, other_wins, gives_free_move],
            [
                self.mover.won.contains(board),
                self.other.won.contains(board),
                !(self.open | self.mover.won | self.other.won).contains(board),
                own_wins.any(),
                other_wins.any(),
                (own_wins & self.open).any(),
                (other_wins & self.open).any(),
                own.blocks_every_line(),
                other.blocks_every_line(),
                self.mover.useless.contains(board),
                self.other.useless.contains(board),
                self.mover.useful.contains(board),
                self.other.useful.contains(board),
                decides(self.mover),
                decides(self.other),
            ],
        )
    }

    #[inline(always)]
    pub fn playable(&self) -> Nine {
        self.forced.or(self.open)
    }

    #[inline(always)]
    pub fn empty(&self, board: u8) -> Nine {
        Nine::ALL - (self.mover.places(board) | self.other.places(board))
    }
}

impl State for FastUltimate {
    type Move = UltimateMove;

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
        let decisive = self.playable() & self.mover.winnable & self.mover.won.completions();
        if decisive.any() { Some(Value::Loss) } else { None }
    }
}
