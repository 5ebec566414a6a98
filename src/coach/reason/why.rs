//! Of all that a move does, the thing that makes it work.

use super::{Fact, Reason, ReasonKind, Sight};
use crate::engine::{Analysis, Expected};
use crate::game::{Board, Cell, Cells, Position, Ultimate, Value};

/// A move that is less than this behind another is as good.
const CLEARLY: Expected = Expected::from_percent(2);

/// What a search knows of a move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Grounds<'a> {
    /// All the moves that are proved to win.
    pub wins: Cells,
    /// How the game goes on, from the move itself. It may stop short, or be empty.
    pub line: &'a [Cell],
    /// The best of the moves that are clearly worse.
    pub rival: Option<Cell>,
}

impl<'a> Grounds<'a> {
    pub fn new(analysis: &'a Analysis, cell: Cell) -> Self {
        let cells = analysis.moves.iter().map(|&(cell, _)| cell);
        let own = analysis.expected_of(cell).unwrap_or_default();
        let rival = analysis.ranked().into_iter().find(|&(_, other)| own.above(other) >= CLEARLY);
        Self {
            wins: cells.filter(|&cell| analysis.value_of(cell) == Some(Value::Win)).collect(),
            line: if analysis.line.first() == Some(&cell) { &analysis.line } else { &[] },
            rival: rival.map(|(cell, _)| cell),
        }
    }
}

/// What every legal move of a position does.
pub struct Survey {
    board: Board,
    merits: Vec<(Cell, Vec<Fact>)>,
}

impl Survey {
    pub fn new(board: Board) -> Self {
        let sight = Sight::new(board);
        let merits = board.legal_moves().iter().map(|cell| (cell, sight.merits(cell)));
        Self { board, merits: merits.collect() }
    }

    /// All that can be said for a move, the weightiest first.
    pub fn merits(&self, cell: Cell) -> impl Iterator<Item = Reason> {
        let own = self.merits.iter().filter(move |(other, _)| *other == cell);
        own.flat_map(|(_, facts)| facts).map(|&(kind, cells)| self.reason(kind, cells))
    }

    /// It comes from the line that proves the move, or else sets the move apart from its rival.
    /// Short of a win at once, what is true of most moves is no reason.
    pub fn why(&self, cell: Cell, grounds: Grounds) -> Option<Reason> {
        let is_win = grounds.wins.contains(cell);
        let mut reasons = Vec::from_iter(self.merits(cell).filter(|&reason| {
            let is_telling = if is_win {
                self.serves_the_win(reason, grounds.line)
            } else {
                reason.is_parry() || !grounds.rival.is_some_and(|it| self.does(it, reason.kind))
            };
            reason.kind == ReasonKind::Wins || is_telling && !self.most_moves_do(reason.kind)
        }));
        if let Some(prepared) = self.preparation(grounds.line) {
            let place = reasons.partition_point(|reason| reason.kind < prepared.kind);
            reasons.insert(place, prepared);
        }
        if is_win && !self.is_most(grounds.wins.len()) {
            reasons.extend(self.sending_to_lose(cell));
        }
        reasons.first().copied()
    }

    pub fn is_most(&self, moves: usize) -> bool {
        2 * moves > self.merits.len()
    }

    fn most_moves_do(&self, kind: ReasonKind) -> bool {
        let alike = |facts: &[Fact]| facts.iter().any(|(other, _)| other.is_like(kind));
        self.is_most(self.merits.iter().filter(|(_, facts)| alike(facts)).count())
    }

    fn does(&self, cell: Cell, kind: ReasonKind) -> bool {
        self.merits(cell).any(|reason| reason.kind.is_like(kind))
    }

    fn serves_the_win(&self, reason: Reason, line: &[Cell]) -> bool {
        match reason.kind {
            ReasonKind::Traps(_) => true,
            ReasonKind::TakesBoard(board) | ReasonKind::ThreatensBoard(board) => {
                let cell_of_it = Ultimate::join(board, board);
                self.after(line).is_some_and(|end| end.winning_cells().contains(cell_of_it))
            }
            kind => kind.is_attack() || reason.is_parry(),
        }
    }

    fn preparation(&self, line: &[Cell]) -> Option<Reason> {
        let &[cell, reply, next, ..] = line else { return None };
        let threat = Reason::of(self.after(&[cell, reply])?, next)?;
        let uses_it = threat.kind.is_attack() && threat.cells.contains(cell);
        uses_it.then(|| self.reason(ReasonKind::Prepares(next), threat.cells))
    }

    fn sending_to_lose(&self, cell: Cell) -> Option<Reason> {
        let board = self.after(&[cell])?.forced_board()?;
        Some(self.reason(ReasonKind::SendsToLose(board), Ultimate::cells_in(board)))
    }

    fn after(&self, line: &[Cell]) -> Option<Board> {
        line.iter().try_fold(self.board, |board, &cell| board.play(cell).ok())
    }

    fn reason(&self, kind: ReasonKind, cells: Cells) -> Reason {
        Reason { kind, cells, board: self.board }
    }
}
