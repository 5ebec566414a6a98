//! Each reason is held against its position, by playing moves and counting marks.

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::coach::Tip;
use crate::engine::{self, Budget, Level, winning_moves};
use crate::game::testing::{forces, game_of};
use crate::game::{DIRECTIONS, Mark, Outcome, Seed, Ultimate, Value, Variant, makes_line};
use crate::sentences;

/// One side's marks on a grid, and the empty cells.
#[derive(Clone, Copy)]
struct Side {
    marks: Cells,
    empty: Cells,
    variant: Variant,
}

impl Side {
    fn of(board: Board, mark: Mark) -> Self {
        let empty = board.variant().cells() - board.cells_of(Mark::X) - board.cells_of(Mark::O);
        Self { marks: board.cells_of(mark), empty, variant: board.variant() }
    }

    fn with(self, cell: Cell) -> Self {
        Self { marks: self.marks.with(cell), empty: self.empty.without(cell), ..self }
    }

    fn wins(self) -> Cells {
        self.empty.filter(|cell| makes_line(&self.marks, cell, self.variant))
    }

    fn can_fork(self) -> bool {
        self.empty.iter().any(|cell| (self.with(cell).wins() - self.wins()).len() > 1)
    }

    /// The directions in which one more mark gives a run, through this cell, that wins at both ends.
    fn open_threes(self, through: Cell) -> usize {
        let length = self.variant.line_length() as i8;
        let is_open = |(right, down): (i8, i8), start: i8| {
            let at = |place: i8| through.offset((right * (start + place), down * (start + place)));
            let has = |cells: Cells, place| at(place).is_some_and(|cell| cells.contains(cell));
            let count = |cells| (1..length).filter(|&place| has(cells, place)).count() as i8;
            let ends = has(self.empty, 0) && has(self.empty, length);
            ends && count(self.marks) == length - 2 && count(self.empty) == 1
        };
        DIRECTIONS.iter().filter(|&&step| (1 - length..0).any(|start| is_open(step, start))).count()
    }

    fn has_open_three(self) -> bool {
        self.marks.iter().any(|cell| self.open_threes(cell) > 0)
    }

    /// Whether these cells, and no mark of the other side, fit in one line.
    fn has_a_line_for(self, cells: Cells) -> bool {
        let length = self.variant.line_length() as i8;
        let fits = |start: Cell, (right, down): (i8, i8)| {
            let line: Cells =
                (0..length).filter_map(|it| start.offset((right * it, down * it))).collect();
            (line & (self.marks | self.empty)).len() == length as usize && (cells - line).is_empty()
        };
        self.variant.cells().iter().any(|start| DIRECTIONS.iter().any(|&step| fits(start, step)))
    }
}

/// The cells in which a mark would take a small board that is open.
fn takers(board: Board, mark: Mark, small: Cell) -> Cells {
    let Board::Ultimate(position) = board else { panic!() };
    let own = position.places_of(mark, small);
    let empty = Variant::CLASSIC.cells() - own - position.places_of(mark.opponent(), small);
    let is_open = position.board_outcome(small).is_none();
    empty.filter(|place| is_open && makes_line(&own, place, Variant::CLASSIC))
}

fn is_true(reason: Reason, board: Board, cell: Cell) -> bool {
    let mover = board.turn();
    let other = mover.opponent();
    let next = board.play(cell).unwrap();
    let [own, own_after] = [board, next].map(|it| Side::of(it, mover));
    let [others, others_after] = [board, next].map(|it| Side::of(it, other));
    let denied = others.with(cell);
    let is_in = |small| Ultimate::split(cell).0 == small;
    match reason.kind {
        ReasonKind::Wins => next.outcome() == Some(Outcome::Win(mover)),
        ReasonKind::Blocks => others.wins().contains(cell) && winning_moves(next).is_empty(),
        ReasonKind::BlocksOneOfTwo => {
            others.wins().contains(cell) && !winning_moves(next).is_empty()
        }
        ReasonKind::OpenFour | ReasonKind::Forks => own_after.wins().len() > 1,
        ReasonKind::MakesFour => {
            (own_after.wins() - own.wins()).len() == 1 && winning_moves(next).is_empty()
        }
        ReasonKind::FourAndThree => !own_after.wins().is_empty() && own_after.open_threes(cell) > 0,
        ReasonKind::StopsOpenThree => others.has_open_three() && !others_after.has_open_three(),
        ReasonKind::StopsFork => others.can_fork() && !others_after.can_fork(),
        ReasonKind::TwoOpenThrees => own_after.open_threes(cell) > 1,
        ReasonKind::MakesOpenThree => own_after.open_threes(cell) > 0,
        ReasonKind::DeniesTwoThreats => denied.wins().len() + denied.open_threes(cell) > 1,
        ReasonKind::DeniesOpenThree => denied.open_threes(cell) > 0,
        ReasonKind::Builds => reason.cells.len() > 1 && own.has_a_line_for(reason.cells),
        ReasonKind::Obstructs => reason.cells.len() > 1 && others.has_a_line_for(reason.cells),
        ReasonKind::SpoilsNothing => own_after.wins() == own.wins(),
        ReasonKind::TakesBoard(small) => {
            is_in(small)
                && matches!(next, Board::Ultimate(it) if it.boards_won_by(mover).contains(small))
        }
        ReasonKind::SavesBoard(small) => {
            is_in(small)
                && !takers(board, other, small).is_empty()
                && takers(next, other, small).is_empty()
        }
        ReasonKind::ThreatensBoard(small) => {
            is_in(small) && takers(next, mover, small).len() > takers(board, mover, small).len()
        }
        ReasonKind::SendsHarmlessly(small) => {
            next.forced_board() == Some(small) && takers(next, other, small).is_empty()
        }
        ReasonKind::Traps(small) => {
            next.forced_board() == small && forces(Value::Win, board, cell, 3)
        }
        ReasonKind::ForcesGift(small) => {
            let gives = |after: Board| {
                after.forced_board().is_none_or(|it| !takers(after, mover, it).is_empty())
            };
            next.forced_board() == Some(small)
                && next.legal_moves().iter().all(|it| gives(next.play(it).unwrap()))
        }
        ReasonKind::SendsToLose(small) => next.forced_board() == Some(small),
        ReasonKind::Prepares(later) => reason.cells.contains(cell) && reason.cells.contains(later),
    }
}

fn is_a_drawback(kind: DrawbackKind, next: Board) -> bool {
    let other = next.turn();
    match kind {
        DrawbackKind::LetsWin => !winning_moves(next).is_empty(),
        DrawbackKind::GivesFreeMove => next.outcome().is_none() && next.forced_board().is_none(),
        DrawbackKind::GivesBoard(small) => {
            next.forced_board() == Some(small) && !takers(next, other, small).is_empty()
        }
        DrawbackKind::LetsThreaten(small) => {
            let threatens = |it| !takers(next.play(it).unwrap(), other, small).is_empty();
            next.forced_board() == Some(small) && next.legal_moves().iter().any(threatens)
        }
    }
}

/// Those of some games between beginners.
fn positions(variant: &str, games: u64) -> Vec<Board> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let mut board = Board::new(variant.parse().unwrap());
        let rng = &mut Seed(seed).rng(0, 0);
        while let Some(played) =
            Level::Easy.choose(board, &mut Default::default(), rng, &mut Budget::unlimited())
        {
            positions.push(board);
            board = board.play(played).unwrap();
        }
    }
    positions
}

#[test]
fn every_merit_and_drawback_is_true_of_its_position() {
    let mut merits = HashSet::new();
    let mut drawbacks = HashSet::new();
    for variant in ["classic", "5x4k3", "7x6k4", "9x9k5", "5x5k4-misere", "ultimate"] {
        for board in positions(variant, 8) {
            let survey = Survey::new(board);
            for cell in board.legal_moves() {
                for reason in survey.merits(cell) {
                    assert!(is_true(reason, board, cell), "{variant} {board} {cell}: {reason:?}");
                    assert!(!reason.cells.is_empty());
                    merits.insert(discriminant(&reason.kind));
                }
                if let Some(Drawback { kind, .. }) = Drawback::of(board, cell) {
                    assert!(
                        is_a_drawback(kind, board.play(cell).unwrap()),
                        "{board} {cell}: {kind:?}"
                    );
                    drawbacks.insert(discriminant(&kind));
                }
            }
        }
    }
    assert_eq!((merits.len(), drawbacks.len()), (22, 4));
}

fn tips(variant: &str) -> Vec<Tip> {
    let tip = |board| {
        Tip::new(board, &engine::analyze(board, &mut Budget::unlimited().with_effort(1500)))
    };
    positions(variant, 4).into_iter().filter_map(tip).collect()
}

#[test]
fn a_tips_reason_is_not_true_of_most_moves() {
    let mut checked = 0;
    for Tip { board, cell, reason, .. } in
        ["7x6k4", "9x9k5", "5x5k4-misere", "ultimate"].into_iter().flat_map(tips)
    {
        let Some(reason) = reason.filter(|it| it.kind != ReasonKind::Wins) else { continue };
        assert!(is_true(reason, board, cell), "{board} {cell}: {reason:?}");
        let legal = board.legal_moves();
        let alike = legal.filter(|other| {
            let is_of_a_line = matches!(reason.kind, ReasonKind::Builds | ReasonKind::Obstructs);
            let cells =
                if is_of_a_line { reason.cells.without(cell).with(other) } else { reason.cells };
            is_true(Reason { cells, ..reason }, board, other)
        });
        assert!(2 * alike.len() <= legal.len(), "{board} {cell}: {reason:?}");
        checked += 1;
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn a_drawback_is_told_only_of_a_worse_move_and_the_tip_is_free_of_it() {
    let mut contrasts = 0;
    for tip in tips("ultimate") {
        let said = sentences::tip(&tip);
        assert!(!said.contains("It gives") && !said.contains("It lets"), "{said}");
        if let Some((rival, Drawback { kind, .. })) = tip.contrast {
            assert!(is_a_drawback(kind, tip.board.play(rival).unwrap()), "{said}");
            assert!(!is_a_drawback(kind, tip.board.play(tip.cell).unwrap()), "{said}");
            contrasts += 1;
        }
    }
    assert!(contrasts > 20, "{contrasts}");
}

#[test]
fn a_reason_says_what_the_move_does_and_names_its_cells() {
    let said = |variant, moves, cell: &str| {
        let reason = Reason::of(game_of(variant, moves).position(), cell.parse().unwrap()).unwrap();
        format!("{} {:?}", sentences::reason(reason, sentences::Subject::Advised), reason.cells)
    };
    assert_eq!(said("gomoku", "h8 a1 i8 a3", "j8"), "It makes an open three. {g8, h8, i8, j8, k8}");
    assert_eq!(
        said("gomoku", "h8 a1 i8 a3 k8", "j8"),
        "It stops X's open three. {g8, h8, i8, j8, k8, l8}"
    );
    assert_eq!(
        said("gomoku", "h8 g8 i8 a3 j8 a5 k8", "l8"),
        "It stops X's four in a line. {h8, i8, j8, k8, l8}"
    );
    assert_eq!(said("ultimate", "e4 e2 e6 e8", "e5"), "It takes the centre board. {e4, e5, e6}");
}
