use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::engine::Level;
use crate::game::testing::classic;
use crate::game::{Board, Variant};
use crate::host::{Agent, NEVER, Turn};
use crate::learn::kit::Kit;
use crate::learn::{BeadSettings, LearnerKind, Menace, Mind, Placement, Shape, is_choice};
use crate::players::Computer;
use crate::sentences;

const PERFECT: Level = Level::BEST;
const RANDOM: Level = Level::Random;
const CAREFUL: Level = Level::Medium;

fn fresh(kind: LearnerKind, seating: Seating, seed: u64) -> Run {
    Run::new(Learner::new(kind, BeadSettings::default()), seating, Seed(seed))
}

fn play(run: &mut Run, opponent: Option<&Level>) -> Learned {
    let agent = opponent.map(|&level| Agent::from(Computer::Level(level)));
    run.play(agent.as_ref().map(|agent| agent.as_opponent(NEVER))).unwrap()
}

fn beads_in(learner: &Learner, board: Board) -> u32 {
    let Mind::Menace(menace) = &learner.mind else { unreachable!() };
    let distinct = board.legal_moves().filter(|cell| Placement::of(board).twin(cell) == cell);
    distinct.iter().map(|cell| menace.beads(board, cell)).sum()
}

#[test]
fn menace_has_its_known_boxes_and_beads() {
    let learner = Learner::new(LearnerKind::Menace, BeadSettings::default());
    assert_eq!(Shape::all().count(), 765);
    for (mark, boxes, beads) in
        [(Mark::X, [1, 12, 108, 183], 1_720), (Mark::O, [3, 38, 153, 95], 1_991)]
    {
        let boards = Shape::choices(mark).map(Shape::board);
        assert_eq!(
            [0, 1, 2, 3]
                .map(|own| boards.clone().filter(|it| it.cells_of(mark).len() == own).count()),
            boxes
        );
        assert_eq!(boards.map(|board| beads_in(&learner, board)).sum::<u32>(), beads);
    }
}

#[test]
fn each_bead_drawn_gets_michies_reward_in_any_orientation() {
    for (moves, first_box, words) in [
        ("14253", 12 + 3, "MENACE won, so each of the 3 boxes it used gets 3 beads."),
        ("513746289", 12 + 1, "MENACE drew, so each of the 4 boxes it used gets 1 bead."),
        ("968514", 12 - 1, "MENACE lost, so each of the 3 boxes it used gives up 1 bead."),
    ] {
        let (mut learner, game) =
            (Learner::new(LearnerKind::Menace, BeadSettings::default()), classic(moves));
        assert_eq!(
            sentences::learned(learner.learn(
                &game,
                &[Mark::X],
                game.position().outcome().unwrap()
            )),
            words
        );
        assert_eq!(beads_in(&learner, Board::new(Variant::CLASSIC)), first_box);
    }
}

#[test]
fn menace_loses_as_often_as_is_known() {
    const SEEDS: u64 = 100;
    let stretches = [0..20, 100..200, 900..1000];
    for (opponent, seating, known) in [
        (PERFECT, Seating::X, [71.0, 3.9, 0.3]),
        (PERFECT, Seating::O, [96.0, 90.0, 9.7]),
        (RANDOM, Seating::X, [26.0, 19.0, 10.0]),
        (RANDOM, Seating::O, [54.0, 43.0, 23.0]),
    ] {
        let mut lost = [0.0; 1000];
        for seed in 0..SEEDS {
            let mut run = fresh(LearnerKind::Menace, seating, seed);
            lost.iter_mut().for_each(|lost| {
                *lost += f64::from(play(&mut run, Some(&opponent)).value == Value::Loss)
            });
        }
        for (games, known) in stretches.iter().zip::<[f64; 3]>(known) {
            let percent = 100.0 * lost[games.clone()].iter().sum::<f64>()
                / (games.len() as u64 * SEEDS) as f64;
            assert!(
                (percent - known).abs() < (0.25 * known).clamp(0.5, 4.0),
                "{seating:?} {games:?}: {percent} for {known}"
            );
        }
    }
}

/// docs/learning.md gives these figures.
#[test]
fn after_the_labs_training_neither_a_careful_class_nor_a_careless_one_often_beats_menace() {
    const SEEDS: u64 = 50;
    const GAMES: usize = 400;
    let mut percents = [Vec::new(), Vec::new()];
    for seed in 0..SEEDS {
        let mut trained = fresh(LearnerKind::Menace, Seating::X, seed);
        for _ in 0..1000 {
            play(&mut trained, Some(&LAB_LEVEL));
        }
        for (level, percents) in [RANDOM, CAREFUL].iter().zip(&mut percents) {
            // Each game starts from the trained boxes, so it learns nothing from this class.
            let is_lost = |&game: &usize| {
                let mut run = Run::new(trained.learner.clone(), Seating::X, Seed(game as u64));
                play(&mut run, Some(level)).value == Value::Loss
            };
            percents.push(100.0 * (0..GAMES).filter(is_lost).count() as f64 / GAMES as f64);
        }
    }
    for percents in percents {
        let mean = percents.iter().sum::<f64>() / SEEDS as f64;
        assert!((1.0..2.5).contains(&mean), "{mean}: {percents:?}");
        assert!(percents.iter().filter(|&&it| it > 6.0).count() <= 2, "{percents:?}");
    }
}

#[test]
fn a_menace_that_resigns_ends_up_with_empty_first_boxes_as_o() {
    let mut run = Run::new(
        Learner::new(
            LearnerKind::Menace,
            BeadSettings { resigns: true, ..BeadSettings::default() },
        ),
        Seating::O,
        Seed(1),
    );
    let last = (0..3000).map(|_| play(&mut run, Some(&PERFECT))).last().unwrap();
    assert_eq!(sentences::learned(last.change), "MENACE gave up: its first box is empty.");
}

fn proved(seed: u64) -> Run {
    let mut run = fresh(LearnerKind::Prover, Seating::Both, seed);
    while !run.learner.is_unbeatable() {
        play(&mut run, None);
    }
    run
}

#[test]
fn the_prover_finds_its_proof_in_few_games() {
    let mut games = Vec::from_iter((0..100).map(|seed| proved(seed).proved_at.unwrap()));
    games.sort_unstable();
    assert!(games[50] <= 240 && games[99] <= 320, "{games:?}");
}

fn can_be_beaten(learner: &Learner, seat: Mark) -> bool {
    let Mind::Prover(prover) = &learner.mind else { unreachable!() };
    let (mut seen, mut waiting) = (HashSet::new(), vec![Board::new(Variant::CLASSIC)]);
    while let Some(board) = waiting.pop() {
        let moves = if board.turn() == seat {
            prover.candidates(board, Aim::Winning)
        } else {
            board.legal_moves()
        };
        waiting.extend(
            moves.iter().flat_map(|cell| board.play(cell)).filter(|&next| seen.insert(next)),
        );
    }
    seen.iter().any(|board| board.outcome() == Some(Outcome::Win(seat.opponent())))
}

#[test]
fn no_opponent_beats_a_trained_prover_and_some_beat_a_fresh_one() {
    for seat in Mark::BOTH {
        assert!(can_be_beaten(&Learner::new(LearnerKind::Prover, BeadSettings::default()), seat));
        assert!((0..10).all(|seed| !can_be_beaten(&proved(seed).learner, seat)));
    }
}

#[test]
fn a_chart_keeps_its_size_and_shows_every_loss() {
    let mut curve = Curve::out_of(1);
    for game in 0..100_000 {
        curve.add((game < 25_000 || game == 99_999).into());
    }
    let rows = Vec::from_iter(
        curve.chart(13, 3, sentences::chart_axis).into_iter().map(|(label, bars)| label + &bars),
    );
    assert_eq!(rows, ["100% ██      ", "  0% ██     ▁", "     100000 games, 12544 a bar"]);
}

#[test]
fn the_provers_curve_is_of_what_it_has_proved_and_only_rises() {
    let learner = Learner::new(LearnerKind::Prover, BeadSettings::default());
    let mut run = Run::new(learner, Seating::Both, Seed(1));
    while run.proved_at.is_none() {
        play(&mut run, None);
    }
    let chart = run.curve.chart(40, 9, sentences::chart_axis);
    let height = |column| {
        chart
            .iter()
            .filter(|(_, bars)| bars.chars().nth(column).is_some_and(|it| it != ' '))
            .count()
    };
    let heights = Vec::from_iter((0..chart[7].1.chars().count()).map(height));
    assert!(heights.is_sorted() && heights[0] < heights[heights.len() - 1], "{heights:?}");
}

/// docs/learning.md gives these figures.
#[test]
fn a_kit_of_21_boxes_uses_half_of_them_and_learns_to_win_within_a_lesson() {
    const CLASSES: u64 = 1000;
    const GAMES: u64 = 30;

    let opening = classic("1247");
    let settings = BeadSettings::default();
    assert_eq!(Kit::new(opening.clone(), Mark::X, settings).boxes.len(), 21);
    let mut class = Agent::from(Computer::Level(CAREFUL));
    let mut tallies = [Tally::default(); 3];
    let mut used = 0;
    for seed in (0..CLASSES).map(Seed) {
        let mut menace = Menace::new(settings);
        let mut opened = BTreeSet::new();
        for number in 0..GAMES {
            let mut game = opening.clone();
            let dice = Dice { seed, game: number };
            play_out(&mut game, |game| match game.position().turn() {
                Mark::O => class.answer(&Turn::new(game, dice, NEVER)),
                Mark::X => {
                    opened.extend(is_choice(game.position()).then(|| Shape::of(game.position())));
                    Answer::or_resign(menace.choose(game.position(), &mut dice.for_next_move(game)))
                }
            });
            let value = Value::of(game.position().outcome().unwrap(), Mark::X);
            menace.learn(&game, Mark::X, value);
            tallies[number as usize / 10].add(value);
        }
        used += opened.len();
    }
    let row = |count: fn(Tally) -> u64| {
        tallies
            .map(|it| format!("{:.0}%", 100.0 * count(it) as f64 / it.games() as f64))
            .join(" | ")
    };
    let boxes = format!("about {:.0} of the boxes", used as f64 / CLASSES as f64);
    let figures = [row(|it| it.wins), row(|it| it.losses), boxes];
    let manual = include_str!("../../docs/learning.md");
    assert!(figures.iter().all(|it| manual.contains(it)), "{figures:?}");
}
