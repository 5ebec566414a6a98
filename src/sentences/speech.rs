//! A game in words alone, for someone who listens.

use super::{cell, list, paragraph, place, say, small_board};
use crate::game::{Board, Cell, Cells, Game, Mark, Outcome, Position, Ultimate, Variant};

/// A move and its reply. After a longer jump, the whole position is easier to follow.
const MOST_MOVES_TOLD: usize = 2;

/// It remembers what it has told, and so can say just what has changed.
#[derive(Clone, Debug, Default)]
pub struct Narrator {
    told: Game,
}

impl Narrator {
    pub fn start_on(&mut self, game: &Game) -> String {
        self.told = game.clone();
        whole_game(game)
    }

    /// As `follow`, for a screen that can jump about in a game.
    pub fn catch_up(&mut self, game: &Game) -> Option<String> {
        if self.told.moves().len().abs_diff(game.moves().len()) > MOST_MOVES_TOLD {
            return Some(self.start_on(game));
        }
        self.follow(game)
    }

    /// The moves that were made or taken back since, and any line that they have made.
    pub fn follow(&mut self, game: &Game) -> Option<String> {
        let before = self.told.moves();
        let after = game.moves();
        if self.told.variant() != game.variant() {
            return Some(self.start_on(game));
        }
        let mut said = Vec::new();
        if before == after {
            return None;
        } else if after.starts_with(before) {
            said.extend(game.steps().skip(before.len()).map(move_made));
            said.extend(winning_line(game.position()));
        } else if before.starts_with(after) && !game.undone().is_empty() {
            said.extend(self.told.steps().skip(after.len()).map(move_taken_back));
            said.reverse();
        } else {
            return Some(self.start_on(game));
        }
        self.told = game.clone();
        Some(paragraph(said))
    }
}

/// In Ultimate, the turn before has named the board, unless the move was free.
fn move_made((before, played): (Board, Cell)) -> String {
    let mark = before.turn();
    let Ok(Board::Ultimate(after)) = before.play(played) else {
        return say!("said-move", mark, cell = cell(played, before.variant()));
    };
    let (within, own) = Ultimate::split(played);
    let board = small_board(within);
    let cell = place(own);
    match after.board_outcome(within) {
        Some(Outcome::Win(_)) => say!("said-takes-board", mark, cell, board),
        Some(Outcome::Draw) => say!("said-fills-board", mark, cell, board),
        None if before.forced_board().is_some() => say!("said-move", mark, cell),
        None => say!("said-move-in-board", mark, cell, board),
    }
}

fn move_taken_back((before, played): (Board, Cell)) -> String {
    say!("said-undo", mark = before.turn(), cell = whereabouts(played, before.variant()))
}

/// A cell, with its board if it has one.
pub fn whereabouts(played: Cell, variant: Variant) -> String {
    if !variant.is_ultimate() {
        return cell(played, variant);
    }
    let (board, own) = Ultimate::split(played);
    say!("said-cell-in-board", cell = place(own), board = small_board(board))
}

fn winning_line(position: Board) -> Option<String> {
    let line = position.winning_cells();
    let first = line.iter().next()?;
    if position.variant().is_ultimate() {
        let mark = position.outcome()?.winner()?;
        let boards = line.iter().map(|cell| Ultimate::split(cell).0).collect();
        return Some(say!("said-winning-boards", mark, boards = places(boards)));
    }
    Some(say!("said-line", mark = position.mark_at(first)?, cells = cells(line, position)))
}

/// Who is to move, and in Ultimate where.
pub fn turn(position: Board) -> String {
    let mark = position.turn();
    match position.forced_board() {
        Some(board) => turn_in(mark, board),
        None if position.variant().is_ultimate() => say!("said-turn-anywhere", mark),
        None => say!("to-move", mark),
    }
}

pub fn turn_in(mark: Mark, board: Cell) -> String {
    say!("said-turn-in-board", mark, board = small_board(board))
}

/// The marks, and the last move, which in Ultimate says where the next must be.
pub fn whole_game(game: &Game) -> String {
    let mut said = vec![marks(game.position())];
    if let Some((before, played)) = game.steps().last() {
        let cell = whereabouts(played, game.variant());
        said.push(say!("said-last-move", mark = before.turn(), cell));
    }
    said.extend(winning_line(game.position()));
    paragraph(said)
}

/// Where each side's marks are.
pub fn marks(position: Board) -> String {
    if position.cells_of(Mark::X).is_empty() {
        return say!("said-empty");
    }
    let Board::Ultimate(ultimate) = position else {
        return each_side(|mark| cells(position.cells_of(mark), position));
    };
    let mut said = Vec::new();
    for within in Variant::CLASSIC.cells() {
        let marks = each_side(|mark| places(ultimate.places_of(mark, within)));
        let board = small_board(within);
        match ultimate.board_outcome(within) {
            Some(Outcome::Win(mark)) => said.push(say!("said-board-won", mark, board, marks)),
            Some(Outcome::Draw) => said.push(say!("said-board-full", board, marks)),
            None if marks.is_empty() => {}
            None => said.push(say!("said-board-open", board, marks)),
        }
    }
    paragraph(said)
}

/// A side with no marks is left out.
fn each_side(cells_of: impl Fn(Mark) -> String) -> String {
    let mut said = Vec::new();
    for mark in Mark::BOTH {
        let cells = cells_of(mark);
        if !cells.is_empty() {
            said.push(say!("said-marks", mark, cells));
        }
    }
    paragraph(said)
}

/// Where one may play. In Ultimate, a board may be in hand.
pub fn free_cells(position: Board, board: Option<Cell>) -> String {
    let variant = position.variant();
    let free = position.legal_moves();
    let taken = variant.cells() - free;
    if variant.is_ultimate() {
        match board {
            Some(board) => {
                let own = (free & Ultimate::cells_in(board)).iter().map(|it| Ultimate::split(it).1);
                say!(
                    "said-free-in-board",
                    board = small_board(board),
                    cells = places(own.collect())
                )
            }
            None => {
                let boards = free.iter().map(|cell| Ultimate::split(cell).0);
                say!("said-free-boards", boards = places(boards.collect()))
            }
        }
    } else if variant.is_three_by_three() || free.len() <= taken.len() {
        say!("said-free", cells = cells(free, position))
    } else if taken.is_empty() {
        say!("said-all-free", last = variant.last_cell())
    } else {
        say!("said-most-free", last = variant.last_cell(), taken = cells(taken, position))
    }
}

fn cells(cells: Cells, position: Board) -> String {
    list(cells.iter().map(|it| cell(it, position.variant())))
}

fn places(places: Cells) -> String {
    list(places.iter().map(place))
}
