use std::collections::HashSet;
use std::iter;

use super::*;
use crate::engine::Budget;
use crate::game::testing::{classic, classic_positions, forces, game_of};
use crate::game::{Cell, Outcome, Seed, Variant};
use crate::sentences;

fn found(variant: Variant, kind: Kind, seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut finder = Finder::new(Step { variant, kind }, Seed(seed));
    iter::from_fn(move || finder.find(&mut Budget::unlimited()))
}

/// The answers on 3×3, from the solver's values and distances.
fn solved_answers(kind: Kind, board: Board) -> Cells {
    let analysis = solved(board).unwrap();
    let moves = |value, plies| {
        board.legal_moves().filter(|cell| {
            analysis.proof(cell).is_some_and(|it| it.value == value && it.plies <= Some(plies))
        })
    };
    let wins = |plies| moves(Value::Win, plies);
    let is_threatened = !moves(Value::Loss, 2).is_empty();
    let safe = board.legal_moves() - moves(Value::Loss, 9);
    match kind {
        Kind::Win => wins(1),
        Kind::Block if is_threatened && wins(1).is_empty() => safe,
        Kind::Fork if !is_threatened && wins(1).is_empty() => wins(3),
        Kind::Defend if !is_threatened && wins(9).is_empty() => safe,
        Kind::Plan if wins(3).is_empty() => wins(5),
        _ => Cells::default(),
    }
}

#[test]
fn the_classic_game_gives_every_puzzle_once_with_every_answer() {
    for kind in Kind::ALL {
        let is_puzzle = |board: &Board| {
            let answers = solved_answers(kind, *board);
            !answers.is_empty() && answers != board.legal_moves()
        };
        let all: HashSet<_> =
            classic_positions().into_iter().filter(is_puzzle).map(Pattern::of).collect();
        let puzzles = Vec::from_iter(found(Variant::CLASSIC, kind, 1));
        assert_eq!(puzzles.len(), all.len(), "{kind:?}");
        assert_eq!(
            HashSet::from_iter(puzzles.iter().map(|it| Pattern::of(it.game.position()))),
            all
        );
        for puzzle in puzzles {
            assert_eq!(puzzle.answers, solved_answers(kind, puzzle.game.position()));
        }
    }
}

#[test]
fn ultimates_answers_hold_by_the_rules_alone() {
    for kind in Kind::ALL {
        for Puzzle { game, answers, .. } in found(Variant::ULTIMATE, kind, 1).take(3) {
            let board = game.position();
            let does_it = |cell| match kind.is_attack() {
                true => forces(Value::Win, board, cell, kind.plies()),
                false => !forces(Value::Loss, board, cell, kind.plies()),
            };
            assert_eq!(answers, board.legal_moves().filter(does_it), "{kind:?} {board}");
        }
    }
}

#[test]
fn on_every_step_each_answer_is_taken_and_any_other_move_is_not() {
    for step in Step::path() {
        let puzzle = found(step.variant, step.kind, 2).next().unwrap();
        for answer in puzzle.answers.iter().take(4) {
            let mut attempt = Attempt::new(puzzle.clone());
            attempt.play(answer).unwrap();
            while attempt.stage() == Stage::UnderWay {
                attempt.play(attempt.answer().unwrap()).unwrap();
            }
            assert_eq!((attempt.stage(), attempt.stars()), (Stage::Solved, 3), "{step:?}");
            if step.kind.is_attack() {
                // The defence was the best, so the win took all its moves.
                let plies = attempt.game().moves().len() - puzzle.game.moves().len();
                assert_eq!(plies, usize::from(step.kind.plies()), "{step:?}");
                assert_eq!(
                    attempt.game().position().outcome(),
                    Some(Outcome::Win(attempt.solver()))
                );
            }
        }
        for wrong in (puzzle.game.position().legal_moves() - puzzle.answers).iter().take(2) {
            let mut attempt = Attempt::new(puzzle.clone());
            attempt.play(wrong).unwrap();
            assert!(matches!(attempt.stage(), Stage::Refuted | Stage::TooSlow), "{step:?}");
            if !step.kind.is_attack() {
                let lost = Some(Outcome::Win(attempt.solver().opponent()));
                assert_eq!(attempt.game().position().outcome(), lost, "{step:?}");
            }
        }
        let mut attempt = Attempt::new(puzzle);
        attempt.take_hint();
        assert!(attempt.lit().len() > 1, "{step:?}");
    }
}

fn tried(kind: Kind, game: Game, cell: &str) -> Attempt {
    let mut attempt = Attempt::new(Puzzle::new(kind, &game).unwrap());
    attempt.play(cell.parse().unwrap()).unwrap();
    attempt
}

#[test]
fn a_wrong_answer_is_refuted_on_the_board() {
    let attempt = tried(Kind::Defend, classic("159"), "c1");
    assert_eq!(sentences::remark(&attempt), "Then X plays lower left, and you can't stop the win.");
    assert_eq!((attempt.wrong_move(), attempt.is_missed()), (Some(Cell::of_nine(2)), true));
    assert_eq!(
        sentences::remark(&tried(Kind::Win, classic("1425"), "c3")),
        "Then O plays right, and wins."
    );
}

#[test]
fn a_slower_win_is_told_of_the_quicker_one_and_costs_nothing() {
    for (game, cell) in
        [(classic("1254"), "c1"), (game_of("gomoku", "h8 g8 i8 a1 j8 a3 k8 a5 h9 o1 h10 o3"), "h7")]
    {
        let attempt = tried(Kind::Win, game.clone(), cell);
        assert!(sentences::remark(&attempt).contains("quicker"), "{}", sentences::remark(&attempt));
        assert_eq!((attempt.game(), attempt.stars()), (&game, 3));
    }
}

#[test]
fn a_hint_lights_the_cells_before_it_gives_the_move() {
    let mut attempt = Attempt::new(Puzzle::new(Kind::Block, &classic("152")).unwrap());
    attempt.take_hint();
    assert_eq!(
        (sentences::lit_cells(&attempt).as_str(), attempt.stars()),
        ("Hint: Look at upper left, top, upper right.", 2)
    );
    attempt.take_hint();
    assert_eq!(
        (sentences::hint(&attempt).unwrap().as_str(), attempt.is_missed()),
        ("Hint: Play upper right.", true)
    );
}
