use std::fs;
use std::num::NonZeroU32;

use super::*;
use crate::coach::puzzle::{Kind, Step};
use crate::engine::{Budget, Level};
use crate::game::testing::{classic, game_of};
use crate::game::{ByMark, Game, Position, Seed, Variant};
use crate::sitting::{Phase, PuzzleRun, PuzzleWish, Series, Setup};
use crate::store::Store;

const FIXTURE: &str = include_str!("../../../tests/fixtures/progress-1.json");
const WIN: &str = "14253";
const LOSS: &str = "142596";
const DRAW: &str = "513746289";

fn who(name: &str) -> Who {
    Name::new(name)
}

fn finished(opponent: &str, game: Game) -> Series {
    let players = ByMark::new("human:Zoë".parse().unwrap(), opponent.parse().unwrap());
    let setup = Setup { players, variant: game.variant(), best_of: None };
    Series { game, ..Series::new(setup, Seed(1)) }
}

/// What each of some classic games brings: `*` for a star, `+` for an offer, or else `.`.
fn awards(progress: &mut Progress, opponent: &str, games: &[&str]) -> String {
    let sign = |moves: &&str| {
        let award = progress.climb(&Climb::of(&finished(opponent, classic(moves))).unwrap());
        match (award.offer, award.star_in_words()) {
            (Some(_), _) => '+',
            (None, Some(_)) => '*',
            (None, None) => '.',
        }
    };
    games.iter().map(sign).collect()
}

#[test]
fn a_win_is_a_star_up_to_three_and_three_in_a_row_bring_one_offer() {
    let progress = &mut Progress::default();
    let games = [WIN, DRAW, WIN, WIN, LOSS, WIN, WIN, WIN, WIN, LOSS, WIN, WIN, WIN];
    assert_eq!(awards(progress, "easy", &games), "*.**...+.....");
    assert_eq!(progress.stars(&who("ZOË"), Variant::CLASSIC, Level::Easy), 3);
    assert_eq!(progress.stars(&who("Zoë"), Variant::CLASSIC, Level::Medium), 0);
    assert_eq!(progress.stars(&who("Zoë"), Variant::MISERE, Level::Easy), 0);
    assert_eq!(progress.stars(&None, Variant::CLASSIC, Level::Easy), 0);
}

#[test]
fn no_level_is_offered_that_has_been_beaten_already() {
    let progress = &mut Progress::default();
    assert_eq!(awards(progress, "medium", &[WIN]), "*");
    assert_eq!(awards(progress, "easy", &[WIN; 4]), "***.");
}

#[test]
fn draws_with_best_earn_stars_on_a_proved_draw_and_then_a_bigger_game() {
    let progress = &mut Progress::default();
    assert_eq!(awards(progress, "best", &[DRAW, LOSS, DRAW]), "*.*");
    let series = finished("best", classic(DRAW));
    let offer = progress.climb(&Climb::of(&series).unwrap()).offer.unwrap();
    assert_eq!(offer.setup(&series.setup()).variant.to_string(), "7x6k4");

    // X can force a win on 4x3.
    let drawn = game_of("4x3", "a1 b1 c1 d1 c2 a2 d2 b2 a3 c3 b3 d3");
    let award = progress.climb(&Climb::of(&finished("best", drawn)).unwrap());
    assert_eq!(award.star_in_words(), None);
}

#[test]
fn help_earns_no_star_and_only_a_level_at_its_full_strength_gives_one() {
    let helped = Series { is_helped: true, ..finished("easy", classic(WIN)) };
    assert_eq!(Progress::default().climb(&Climb::of(&helped).unwrap()).star_in_words(), None);
    for opponent in ["human", "menace", "best:1ms"] {
        assert_eq!(Climb::of(&finished(opponent, classic(WIN))), None);
    }
}

#[test]
fn an_offer_waits_for_the_end_of_a_match() {
    let progress = &mut Progress::default();
    let in_a_match = Series { best_of: NonZeroU32::new(9), ..finished("easy", classic(WIN)) };
    for _ in 0..4 {
        assert_eq!(progress.climb(&Climb::of(&in_a_match).unwrap()).offer, None);
    }
    assert_eq!(awards(progress, "easy", &[WIN]), "+");
}

#[test]
fn progress_follows_a_new_name_unless_that_has_its_own() {
    let mut progress = Progress::default();
    awards(&mut progress, "easy", &[WIN]);
    progress.apply(&Advance::Solved(who("Ben"), block()));
    let renamed = |to| Advance::Renamed { from: who("Zoë"), to: who(to).unwrap() };
    let before = progress.clone();
    progress.apply(&renamed("Ben"));
    assert_eq!(progress, before);
    progress.apply(&renamed("Zoe"));
    assert_eq!(progress.stars(&who("Zoe"), Variant::CLASSIC, Level::Easy), 1);
}

fn block() -> Puzzle {
    Puzzle::new(Kind::Block, &classic("152")).unwrap()
}

fn store_with(text: &str) -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    fs::write(store.progress_path(), text).unwrap();
    (folder, store)
}

#[test]
fn format_1_opens_whole_and_is_written_as_it_was() {
    let (_folder, store) = store_with(FIXTURE);
    let progress = ProgressSaver::new(store.clone()).latest();
    assert_eq!(progress.stars(&who("Zoë"), Variant::CLASSIC, Level::Easy), 2);
    assert_eq!(progress.solved(&who("Zoë"), block().step()), 3);
    assert_eq!(progress.missed(&who("Zoë"), block().step()), Some(block()));
    store.keep_progress(&progress.0).unwrap();
    assert_eq!(fs::read_to_string(store.progress_path()).unwrap(), FIXTURE);
}

#[test]
fn two_copies_keep_each_others_progress() {
    let (_folder, store) = store_with(FIXTURE);
    let copies = [(); 2].map(|()| ProgressSaver::new(store.clone()));
    for copy in copies.iter().cycle().take(4) {
        copy.advance(&Advance::Solved(who("Ben"), block()));
    }
    assert_eq!(ProgressSaver::new(store).latest().solved(&who("Ben"), block().step()), 4);
}

#[test]
fn a_damaged_file_is_kept_aside_and_a_newer_one_is_left_alone() {
    for (text, kept_as, warning) in [
        (&FIXTURE[..99], "progress.damaged-1.json", "damaged"),
        ("{\"format\": 2}", "progress.json", "newer"),
    ] {
        let (folder, store) = store_with(text);
        let saver = ProgressSaver::new(store.clone());
        saver.advance(&Advance::Solved(None, block()));
        saver.advance(&Advance::Solved(None, block()));
        assert_eq!(saver.latest().solved(&None, block().step()), 2);
        assert_eq!(fs::read_to_string(folder.path().join(kept_as)).unwrap(), text);
        assert!(store.take_warnings()[0].contains(warning));
    }
}

/// Goes on to the next puzzle, and answers it rightly or not.
fn answer(run: &mut PuzzleRun, progress: &mut Progress, rightly: bool) -> Puzzle {
    loop {
        run.go_on(progress);
        while let Some(search) = run.search() {
            run.supply(&search.run(&mut Budget::unlimited()));
        }
        if *run.phase() != Phase::Opening {
            break;
        }
    }
    let puzzle = run.attempt().unwrap().puzzle().clone();
    let legal = puzzle.game.position().legal_moves();
    let moves = if rightly { puzzle.answers } else { legal - puzzle.answers };
    progress.apply(&run.play(moves.iter().next().unwrap()).unwrap().unwrap());
    puzzle
}

#[test]
fn a_missed_puzzle_comes_back_and_five_solved_finish_a_step() {
    let wish = PuzzleWish { who: who("Zoë"), variant: None, kind: None, seed: Seed(1) };
    let (_folder, store) = store_with(FIXTURE);
    let progress = &mut ProgressSaver::new(store).latest();
    let run = &mut PuzzleRun::new(wish, progress);
    assert_eq!(run.step(), block().step());

    // Yesterday's comes second.
    assert_ne!(answer(run, progress, true), block());
    assert_eq!(answer(run, progress, false), block());
    assert_ne!(answer(run, progress, true), block());
    assert_eq!(run.next_step(progress), None);
    assert_eq!(answer(run, progress, true), block());
    assert_eq!(run.next_step(progress), Some(Step { kind: Kind::Fork, ..block().step() }));
}
