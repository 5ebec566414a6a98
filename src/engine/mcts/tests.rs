use std::collections::HashMap;
use std::iter;

use fearless_simd::Level;

use super::*;
use crate::engine::completing_cells;
use crate::engine::pool::{Lease, MIB, Pool};
use crate::engine::tests::minimax;
use crate::game::{Mark, Outcome, Rules, Seed, Symmetry, Tally, Ultimate, Variant};

const VARIANTS: [&str; 4] = ["ultimate", "ultimate-majority", "4x4k3-misere", "5x4k4-misere"];

/// The unfinished positions of a random game. In misère neither side makes a line until it must.
fn random_game(variant: &str, number: u64) -> Vec<Board> {
    let mut rng = Seed(4).rng(number, 0);
    let next = |board: &Board| {
        let cell = rng.pick(board.legal_moves() - own_lines(*board))?;
        board.play(cell).ok().filter(|after| after.outcome().is_none())
    };
    iter::successors(Some(Board::new(variant.parse().unwrap())), next).collect()
}

fn own_lines(board: Board) -> Cells {
    match board {
        Board::Grid(grid) => completing_cells(&grid, grid.turn()),
        Board::Ultimate(_) => Cells::default(),
    }
}

fn search(board: Board, candidates: Cells, effort: u64) -> Analysis {
    let budget = &mut Budget::unlimited().with_effort(effort);
    analyze(board, candidates, &mut Trees::default(), &mut Seed(1).rng(0, 0), budget)
}

fn search_without_time(board: Board) -> Analysis {
    in_no_time(board, &mut Trees::default())
}

fn in_no_time(board: Board, kept: &mut Trees) -> Analysis {
    analyze(board, board.legal_moves(), kept, &mut Seed(1).rng(0, 0), &mut Budget::new(&|| 1.0))
}

fn search_with(kept: &mut Trees, board: Board, effort: u64) -> Analysis {
    let budget = &mut Budget::unlimited().with_effort(effort);
    analyze(board, board.legal_moves(), kept, &mut Seed(1).rng(0, 0), budget)
}

/// A tree that has been searched in this much space.
fn grown(board: Board, lease: Lease, effort: u64) -> Tree<FastUltimate> {
    let mut judge = NetworkJudge::new(Network::trained(board.variant().rules()));
    let mut tree = Tree::new(fast(board), &mut judge, lease);
    let budget = &mut Budget::unlimited().with_effort(effort);
    TreeSearch { tree: &mut tree, judge, budget }.run();
    tree
}

fn fast(board: Board) -> FastUltimate {
    let Board::Ultimate(position) = board else { unreachable!() };
    FastUltimate::new(&position)
}

/// The lead after each move that isn't proved.
fn leads(judge: &mut NetworkJudge, board: Board) -> HashMap<Cell, f32> {
    let mut leads = HashMap::new();
    judge.guess(&fast(board), |step, guess| {
        if let Guess::Lead(lead) = guess {
            leads.insert(step.into(), lead);
        }
    });
    leads
}

#[test]
fn a_judge_that_keeps_its_sums_agrees_with_a_new_one_on_any_instructions() {
    let plain = Network::load(Rules::UltimateMajority, Level::fallback());
    let mut judge = NetworkJudge::new(Network::trained(Rules::UltimateMajority));
    for board in (0..6).flat_map(|number| random_game("ultimate-majority", number)) {
        assert_eq!(
            leads(&mut judge, board),
            leads(&mut NetworkJudge::new(&plain), board),
            "{board}"
        );
    }
}

#[test]
fn turning_or_flipping_a_game_changes_no_lead() {
    let judge = &mut NetworkJudge::new(Network::trained(Rules::Ultimate));
    let rng = &mut Seed(5).rng(0, 0);
    for symmetry in Symmetry::all(Variant::ULTIMATE) {
        let [mut board, mut image] = [Board::new(Variant::ULTIMATE); 2];
        while board.outcome().is_none() {
            let turned = leads(judge, board).into_iter().map(|it| (symmetry.image(it.0), it.1));
            assert_eq!(leads(judge, image), turned.collect(), "{board}");
            let cell = rng.pick(board.legal_moves()).unwrap();
            (board, image) = (board.play(cell).unwrap(), image.play(symmetry.image(cell)).unwrap());
        }
    }
}

#[test]
fn the_fast_ultimate_follows_the_rules() {
    for variant in ["ultimate", "ultimate-majority"] {
        for board in (0..40).flat_map(|number| random_game(variant, number)) {
            let state = fast(board);
            assert_eq!(state.moves().map(Cell::from).collect::<Cells>(), board.legal_moves());
            for step in state.moves() {
                let (after, mut next) = (board.play(step.into()).unwrap(), state);
                let ending = after.outcome().map(|outcome| Value::of(outcome, board.turn()));
                assert_eq!(next.place(step), ending, "{board} {step:?}");
                assert!(ending.is_some() || next == fast(after), "{board} {step:?}");
            }
        }
    }
}

#[test]
fn the_fast_misere_follows_the_rules() {
    for variant in ["4x4k3-misere", "7x5k4-misere", "3x15k6-misere", "15x15k5-misere"] {
        for board in (0..3).flat_map(|number| random_game(variant, number)) {
            let Board::Grid(grid) = board else { unreachable!() };
            let state = FastMisere::new(&grid);
            assert_eq!(state.moves().collect::<Cells>(), board.legal_moves() - own_lines(board));
            for cell in state.moves().step_by(7) {
                let (after, mut next) = (grid.play(cell).unwrap(), state);
                assert!(next.play(cell).is_some() || next == FastMisere::new(&after), "{board}");
            }
        }
    }
}

/// Whether minimax can soon value the position.
fn is_endgame(board: Board) -> bool {
    let playable = |cell| match board {
        Board::Grid(_) => true,
        Board::Ultimate(it) => it.board_outcome(Ultimate::split(cell).0).is_none(),
    };
    board.variant().cells().filter(|cell| board.mark_at(cell).is_none() && playable(cell)).len()
        <= 8
}

#[test]
fn every_proof_agrees_with_minimax() {
    let mut known = HashMap::new();
    for variant in VARIANTS {
        let mut values = Vec::new();
        let positions = (0..40).flat_map(|number| random_game(variant, number));
        for board in positions.filter(|&board| is_endgame(board)) {
            let moves = board.legal_moves();
            let thorough = search(board, moves, 1_000_000);
            assert!(thorough.value().is_some(), "{variant} {board}");
            values.extend(thorough.value());
            for analysis in [search_without_time(board), search(board, moves, 1), thorough] {
                assert!(analysis.moves.iter().map(|it| it.0).eq(moves));
                for (cell, proof) in analysis.moves {
                    let (value, plies) = minimax(board.play(cell).unwrap(), &mut known);
                    let Some(proof) = proof else { continue };
                    assert_eq!(proof.value, value, "{variant} {board} {cell}");
                    assert!(proof.plies.is_none_or(|it| it == plies), "{variant} {board} {cell}");
                }
            }
        }
        assert!(values.contains(&Value::Win) && values.contains(&Value::Loss), "{variant}");
    }
}

#[test]
fn with_no_time_it_takes_a_win_in_one_and_gives_none_away() {
    for variant in ["ultimate", "ultimate-majority"] {
        for board in (0..30).flat_map(|number| random_game(variant, number)) {
            let such = |test: &dyn Fn(Board) -> bool| {
                board.legal_moves().filter(|cell| test(board.play(cell).unwrap()))
            };
            let wins = such(&|after| after.outcome() == Some(Outcome::Win(board.turn())));
            let best = search_without_time(board).best;
            assert!(!best.is_empty() && (wins.is_empty() || best == wins), "{board}");
            let gives_a_line =
                |after: Board| !winning_moves(after).is_empty() && variant == "ultimate";
            let gifts = such(&gives_a_line);
            assert!((best & gifts).is_empty() || gifts == board.legal_moves(), "{board}");
        }
    }
}

#[test]
fn in_misere_it_makes_a_line_only_when_it_must() {
    for board in (0..10).flat_map(|number| random_game("6x6k3-misere", number)) {
        let (moves, lines) = (board.legal_moves(), own_lines(board));
        for best in [search_without_time(board).best, search(board, moves, 300).best] {
            assert!(!best.is_empty() && ((best & lines).is_empty() || lines == moves), "{board}");
        }
    }
}

#[test]
fn it_chooses_a_candidate_and_the_same_one_every_time() {
    for board in VARIANTS.into_iter().flat_map(|variant| random_game(variant, 0)) {
        let candidates = board.legal_moves().iter().step_by(2).collect();
        let analysis = search(board, candidates, 300);
        assert!(!analysis.best.is_empty() && (analysis.best - candidates).is_empty(), "{board}");
        assert_eq!(analysis, search(board, candidates, 300));
    }
}

#[test]
fn a_longer_search_beats_a_shorter_one() {
    let wins = (0..10).filter(|&number| {
        let mut board = random_game("ultimate-majority", number)[2 + number as usize % 2];
        let longer = board.turn();
        while board.outcome().is_none() {
            let effort = if board.turn() == longer { 3_000 } else { 1 };
            let best = search(board, board.legal_moves(), effort).best;
            board = board.play(best.iter().next().unwrap()).unwrap();
        }
        board.outcome() == Some(Outcome::Win(longer))
    });
    assert!(wins.count() >= 7);
}

#[test]
fn a_tree_keeps_to_its_pool_unless_it_may_wait_for_more() {
    static AMPLE: Pool = Pool::new(100 * MIB);
    static SMALL: Pool = Pool::new(MIB / 8);
    let search = |lease| {
        let tree = grown(random_game("ultimate", 0)[2], lease, 4_000);
        assert_eq!(tree.analysis().best.len(), 1);
        (tree.nodes.capacity() * size_of_val(&tree.nodes[0]), tree.analysis())
    };
    let ample = search(AMPLE.lease(true));
    assert!(MIB / 8 < ample.0 && ample.0 <= 2 * MIB, "{}", ample.0);
    assert_eq!(search(SMALL.lease(true)), ample);
    assert!(search(SMALL.lease(false)).0 <= MIB / 8);
}

#[test]
fn a_longer_search_beats_a_shorter_one_even_in_a_smaller_tree() {
    static AMPLE: Pool = Pool::new(100 * MIB);
    static SMALL: Pool = Pool::new(MIB / 16);
    let mut score = Tally::default();
    for number in 0..48 {
        let longer = Mark::after(number as usize);
        let mut board = random_game("ultimate-majority", number / 2)[4];
        while board.outcome().is_none() {
            let (pool, effort) =
                if board.turn() == longer { (&SMALL, 6_000) } else { (&AMPLE, 500) };
            let best = grown(board, pool.lease(false), effort).analysis().best;
            board = board.play(best.iter().next().unwrap()).unwrap();
        }
        score.add(Value::of(board.outcome().unwrap(), longer));
    }
    // It scores 39.5, and 34.5 if pruned branches are not regrown.
    assert!(score.points() >= 37.0, "{score:?}");
}

#[test]
fn a_full_tree_goes_on_to_proofs_that_are_larger_than_itself() {
    static AMPLE: Pool = Pool::new(100 * MIB);
    static SMALL: Pool = Pool::new(MIB / 8);
    let mut outgrown = 0;
    for game in (0..20).map(|number| random_game("ultimate-majority", number)) {
        let board = game[game.len() - 16];
        let whole = grown(board, AMPLE.lease(false), 30_000);
        let Some(value) = whole.analysis().value() else { continue };
        let pruned = grown(board, SMALL.lease(false), 300_000);
        let Some(found) = pruned.analysis().value() else { continue };
        assert_eq!(found, value, "{board}");
        outgrown += usize::from(whole.nodes.len() > pruned.nodes.capacity());
    }
    assert!(outgrown >= 3, "{outgrown}");
}

#[test]
fn a_kept_tree_knows_its_own_line_and_nothing_of_other_positions() {
    for variant in ["ultimate", "5x4k4-misere"] {
        let board = random_game(variant, 1)[6];
        let kept = &mut Trees::default();
        let line = search_with(kept, board, 5_000).line;
        let later = board.play(line[0]).unwrap().play(line[1]).unwrap();
        assert_eq!(in_no_time(later, kept).line, line[2..], "{variant}");
        assert_eq!(in_no_time(board, kept), search_without_time(board), "{variant}");
    }
}

#[test]
fn the_proofs_of_a_kept_tree_agree_with_minimax() {
    let mut known = HashMap::new();
    let kept = &mut Trees::default();
    let mut proofs = 0;
    for variant in VARIANTS {
        for board in (0..20).flat_map(|number| random_game(variant, number)) {
            let analysis = search_with(kept, board, 40);
            if !is_endgame(board) {
                continue;
            }
            for (cell, proof) in analysis.moves {
                let (value, _) = minimax(board.play(cell).unwrap(), &mut known);
                assert!(proof.is_none_or(|it| it.value == value), "{variant} {board} {cell}");
                proofs += usize::from(proof.is_some());
            }
        }
    }
    assert!(proofs > 300, "{proofs}");
}
