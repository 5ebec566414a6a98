use std::collections::HashSet;
use std::iter;
use std::mem::discriminant;

use super::*;
use crate::coach::ReasonKind;
use crate::engine;
use crate::game::testing::{classic, classic_positions, forces, game_of};
use crate::game::{Mark, Outcome, Seed, Variant};
use crate::sentences;

fn found(variant: Variant, kind: Kind, seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut finder = Finder::new(variant, Wanted::Kind(kind), Seed(seed));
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
    for kind in Kind::all_of(Variant::CLASSIC) {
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
    for kind in Kind::all_of(Variant::CLASSIC) {
        for Puzzle { game, answers, .. } in found(Variant::ULTIMATE, kind, 1).take(3) {
            let board = game.position();
            let does_it = |cell| match kind.is_attack() {
                true => forces(Value::Win, board, cell, kind.most_plies()),
                false => !forces(Value::Loss, board, cell, kind.most_plies()),
            };
            assert_eq!(answers, board.legal_moves().filter(does_it), "{kind:?} {board}");
        }
    }
}

#[test]
fn on_every_step_each_answer_is_taken_and_any_other_move_is_not() {
    for step in GAMES.iter().copied().flat_map(Step::path) {
        let kind = step.idea().unwrap();
        let puzzle = found(step.variant, kind, 2).next().unwrap();
        for answer in puzzle.answers.iter().take(4) {
            let mut attempt = Attempt::new(puzzle.clone());
            attempt.play(answer).unwrap();
            while attempt.stage() == Stage::UnderWay {
                attempt.play(attempt.answer().unwrap()).unwrap();
            }
            assert_eq!((attempt.stage(), attempt.stars()), (Stage::Solved, 3), "{step:?}");
            if kind.is_attack() {
                // The defence was the best, so the win took all its moves.
                let plies = attempt.game().moves().len() - puzzle.game.moves().len();
                assert_eq!(plies, puzzle.line.len(), "{step:?}");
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
            if !kind.is_attack() {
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

#[test]
fn chains_run_from_four_moves_to_ten_and_every_move_is_a_threat() {
    for &variant in &GAMES[1..] {
        let mut lengths = Vec::new();
        for puzzle in found(variant, Kind::Chain, 1).take(7) {
            let steps = Vec::from_iter(line::own_steps(puzzle.game.position(), &puzzle.line));
            let (&(before_the_win, win), threats) = steps.split_last().unwrap();
            assert_eq!(
                before_the_win.play(win).unwrap().outcome(),
                Some(Outcome::Win(before_the_win.turn()))
            );
            assert!(threats.iter().all(|&(board, cell)| Reason::is_threat(board, cell)));
            assert!(puzzle.answers.contains(puzzle.line[0]));
            lengths.push(puzzle.moves());
        }
        assert!(lengths.iter().all(|moves| (4..=10).contains(moves)), "{variant}: {lengths:?}");
        assert!(
            lengths.contains(&4) && lengths.iter().any(|&moves| moves >= 8),
            "{variant}: {lengths:?}"
        );
    }
}

/// The defender is the whole engine, and then chance, and the solver follows the hints.
#[test]
fn a_chain_wins_in_time_against_other_defences() {
    for &variant in &GAMES[1..] {
        for (seed, puzzle) in (0..).zip(found(variant, Kind::Chain, 3).take(6)) {
            let rng = &mut Seed(seed).rng(0, 0);
            let mut board = puzzle.game.position().play(puzzle.line[0]).unwrap();
            for left in (1..puzzle.line.len() as u8).step_by(2).rev() {
                let best = engine::analyze(board, &mut Budget::unlimited().with_effort(1_000)).best;
                let reply =
                    rng.pick(if seed % 2 == 0 { best } else { board.legal_moves() }).unwrap();
                board = board.play(reply).unwrap();
                let attack = quickest_attack(board, left, &mut Budget::unlimited()).unwrap();
                board = board.play(rng.pick(attack.cells).unwrap()).unwrap();
                if board.outcome().is_some() {
                    break;
                }
            }
            assert_eq!(board.outcome(), Some(Outcome::Win(puzzle.game.position().turn())));
        }
    }
}

#[test]
fn every_line_of_the_book_is_a_long_chain() {
    for &variant in &GAMES[1..] {
        let games = book::some_of(variant, usize::MAX, &mut Seed(1).rng(0, 0));
        assert!(games.len() >= 50, "{variant}: {}", games.len());
        for game in games {
            assert!(Puzzle::new(Kind::Chain, &game).unwrap().moves() >= book::SHORTEST);
        }
    }
}

#[test]
fn no_one_pattern_is_more_than_half_of_a_later_step() {
    for &variant in &GAMES[1..] {
        for kind in [Kind::Fork, Kind::Defend, Kind::Plan, Kind::Chain] {
            let motif = |it: Puzzle| {
                rating::motif(&Survey::new(it.game.position()), it.line[0])
                    .as_ref()
                    .map(discriminant)
            };
            let motifs = Vec::from_iter(
                found(variant, kind, 1).take(if kind == Kind::Chain { 14 } else { 40 }).map(motif),
            );
            let most =
                motifs.iter().map(|motif| motifs.iter().filter(|&it| it == motif).count()).max();
            assert!(most <= Some(motifs.len() / 2), "{variant} {kind:?}: {motifs:?}");
        }
    }
}

#[test]
fn a_win_in_two_in_ultimate_is_praised_for_what_it_leaves_the_other_side() {
    let mut traps = 0;
    for puzzle in found(Variant::ULTIMATE, Kind::Fork, 3).take(20) {
        let mut attempt = Attempt::new(puzzle.clone());
        attempt.play(puzzle.line[0]).unwrap();
        let Remark::Right { merit, .. } = attempt.remark() else { panic!() };
        traps += u32::from(matches!(merit.unwrap().kind, ReasonKind::Traps(_)));
    }
    assert_eq!(traps, 20);
}

#[test]
fn a_rating_grows_with_length_quiet_moves_and_tempting_ones() {
    let rating = |kind, moves| Puzzle::new(kind, &game_of("gomoku", moves)).unwrap().rating.0;
    assert_eq!(rating(Kind::Win, "h8 g8 i8 a1 j8 a3 k8 a5"), 400);
    let fork = rating(Kind::Fork, "h8 a1 i8 a3 j8 a15");
    let with_a_decoy = rating(Kind::Fork, "h8 a1 i8 a3 j8 a15 m12 o1 m13 o3");
    let with_a_quiet_move = rating(Kind::Plan, "h8 a1 i8 a3 j9 a15 j10 o1");
    assert!(400 < fork && fork < with_a_decoy && with_a_decoy < with_a_quiet_move);
}

#[test]
fn the_mix_keeps_near_the_rating_that_is_asked_for() {
    for rating in [500, 900, 1300, 1800, 2300].map(Rating) {
        let mut finder = Finder::new(Variant::GOMOKU, Wanted::Near(rating), Seed(1));
        let mut distances = [(); 5]
            .map(|()| finder.find(&mut Budget::unlimited()).unwrap().rating.distance(rating));
        distances.sort_unstable();
        assert!(distances[2] <= 150, "{rating}: {distances:?}");
    }
}

#[test]
fn own_games_give_the_win_that_was_missed_and_the_loss_that_could_have_been_stopped() {
    let puzzles = |game: Game, mark, is_lost| {
        let mut games = OwnGames::new(vec![OwnGame { game, mark, is_lost }], iter::empty());
        let found = iter::from_fn(|| games.find(&Budget::unlimited()));
        Vec::from_iter(
            found.map(|it| format!("{:?} {:?} {:?}", it.kind, it.answers, it.played.unwrap())),
        )
    };
    assert_eq!(puzzles(classic("142596"), Mark::X, true), ["Win {c1} c3"]);
    assert_eq!(puzzles(classic("15293"), Mark::O, true), ["Block {c1} c3"]);
    assert_eq!(puzzles(classic("513746289"), Mark::X, false), [""; 0]);
    let open_three = game_of("gomoku", "h8 a1 i8 a3 j8 a15 k8 l8 g8");
    assert_eq!(puzzles(open_three, Mark::O, true), ["Defend {g8, k8} a15"]);
}
