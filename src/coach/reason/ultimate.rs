//! What a move of Ultimate does in its small board, and where it sends the other side.

use super::{Fact, ReasonKind};
use crate::engine::quick_wins;
use crate::game::{
    Board, Cell, Cells, Mark, Outcome, Position, Ultimate, Variant, cells_in_lines, makes_line,
};

/// What is on the board before any move.
pub struct UltimateSight {
    position: Ultimate,
    wins_in_two: Cells,
}

impl UltimateSight {
    pub fn new(position: Ultimate) -> Self {
        Self { position, wins_in_two: quick_wins(Board::Ultimate(position), 3) }
    }

    /// The weightiest first.
    pub fn merits(&self, cell: Cell) -> Vec<Fact> {
        let Ok(next) = self.position.play(cell) else { return Vec::new() };
        if next.outcome() == Some(Outcome::Win(self.position.turn())) {
            return vec![(ReasonKind::Wins, next.winning_cells())];
        }
        let mut merits = in_its_board(&self.position, &next, cell);
        if self.wins_in_two.contains(cell) && next.outcome().is_none() {
            let cells = next.forced_board().map_or(next.legal_moves(), Ultimate::cells_in);
            merits.push((ReasonKind::Traps(next.forced_board()), cells));
        }
        if let Some(sent_to) = next.forced_board() {
            let cells = Ultimate::cells_in(sent_to);
            if next.legal_moves().iter().all(|reply| is_a_gift(&next, reply)) {
                merits.push((ReasonKind::ForcesGift(sent_to), cells));
            }
            if takers(&next, next.turn(), sent_to).is_empty() {
                merits.push((ReasonKind::SendsHarmlessly(sent_to), cells));
            }
        }
        merits.sort_by_key(|&(kind, _)| kind);
        merits
    }
}

fn in_its_board(position: &Ultimate, next: &Ultimate, cell: Cell) -> Vec<Fact> {
    let mover = position.turn();
    let other = mover.opponent();
    let (board, _) = Ultimate::split(cell);
    let mut merits = Vec::new();
    if takers(position, mover, board).contains(cell) {
        merits.push((ReasonKind::TakesBoard(board), lines_made(position, mover, cell)));
    }
    if takers(position, other, board).contains(cell) && takers(next, other, board).is_empty() {
        merits.push((ReasonKind::SavesBoard(board), lines_made(position, other, cell)));
    }
    let threats = takers(next, mover, board) - takers(position, mover, board);
    if let Some(threat) = threats.iter().next() {
        merits.push((ReasonKind::ThreatensBoard(board), lines_made(next, mover, threat)));
    }
    merits
}

/// Whether a move takes no board, and gives the other side one, or a free move.
fn is_a_gift(position: &Ultimate, cell: Cell) -> bool {
    let (board, _) = Ultimate::split(cell);
    let Ok(next) = position.play(cell) else { return false };
    let gives = next.forced_board().is_none_or(|it| !takers(&next, next.turn(), it).is_empty());
    gives && next.outcome().is_none() && !takers(position, position.turn(), board).contains(cell)
}

/// Whether this mark could win at once, if it were sent to the right board.
pub fn threatens_to_win(position: &Ultimate, mark: Mark) -> bool {
    let won = position.boards_won_by(mark);
    Variant::CLASSIC.cells().iter().any(|board| {
        makes_line(&won, board, Variant::CLASSIC) && !takers(position, mark, board).is_empty()
    })
}

/// The empty cells in which this mark would take a small board that is open.
pub fn takers(position: &Ultimate, mark: Mark, board: Cell) -> Cells {
    if position.board_outcome(board).is_some() {
        return Cells::default();
    }
    let own = position.places_of(mark, board);
    Ultimate::cells_in(board).filter(|cell| {
        position.mark_at(cell).is_none()
            && makes_line(&own, Ultimate::split(cell).1, Variant::CLASSIC)
    })
}

/// The lines that this mark would make in a cell's small board.
pub fn lines_made(position: &Ultimate, mark: Mark, cell: Cell) -> Cells {
    let (board, place) = Ultimate::split(cell);
    let own = position.places_of(mark, board).with(place);
    cells_in_lines(own, Variant::CLASSIC).iter().map(|place| Ultimate::join(board, place)).collect()
}
