use std::fs;
use std::num::NonZeroU32;

use super::*;
use crate::coach::puzzle::{Kind, Puzzle, Rating, Step, Topic};
use crate::engine::{Budget, Level};
use crate::game::testing::{classic, game_of};
use crate::game::{ByMark, Game, Position, Seed, Variant};
use crate::host::Saver;
use crate::host::store::{Store, Stored};
use crate::sentences;
use crate::sitting::{Phase, PuzzleRun, PuzzleWish, Series, Setup};

const FIXTURE: &str = include_str!("../../../tests/fixtures/progress-1.json");
const FIXTURE_2: &str = include_str!("../../../tests/fixtures/progress-2.json");
const BLOCK: Step = Step { variant: Variant::CLASSIC, topic: Topic::Idea(Kind::Block) };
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
        let award =
            progress.climb(&Climb::claimed(&finished(opponent, classic(moves))).unwrap().checked());
        match (award.offer, sentences::star(award)) {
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
    let offer = progress.climb(&Climb::claimed(&series).unwrap().checked()).offer.unwrap();
    assert_eq!(offer.setup(&series.setup()).variant.to_string(), "7x6k4");

    // X can force a win on 4x3.
    let drawn = game_of("4x3", "a1 b1 c1 d1 c2 a2 d2 b2 a3 c3 b3 d3");
    let award = progress.climb(&Climb::claimed(&finished("best", drawn)).unwrap().checked());
    assert_eq!(sentences::star(award), None);
}

#[test]
fn help_earns_no_star_and_only_a_level_at_its_full_strength_gives_one() {
    let helped = Series { is_helped: true, ..finished("easy", classic(WIN)) };
    assert_eq!(
        sentences::star(Progress::default().climb(&Climb::claimed(&helped).unwrap().checked())),
        None
    );
    for opponent in ["human", "menace", "best:1ms"] {
        assert_eq!(Climb::claimed(&finished(opponent, classic(WIN))), None);
    }
}

#[test]
fn an_offer_waits_for_the_end_of_a_match() {
    let progress = &mut Progress::default();
    let in_a_match = Series { best_of: NonZeroU32::new(9), ..finished("easy", classic(WIN)) };
    for _ in 0..4 {
        assert_eq!(progress.climb(&Climb::claimed(&in_a_match).unwrap().checked()).offer, None);
    }
    assert_eq!(awards(progress, "easy", &[WIN]), "+");
}

#[test]
fn progress_follows_a_new_name_unless_that_has_its_own() {
    let mut progress = Progress::default();
    awards(&mut progress, "easy", &[WIN]);
    progress.apply(&Advance::Solved(who("Ben"), PuzzleId::of(&block(), BLOCK.topic)));
    let renamed = |to| Advance::Renamed { from: who("Zoë"), to: who(to).unwrap() };
    let before = progress.clone();
    progress.apply(&renamed("Ben"));
    assert_eq!(progress.0.people, before.0.people);
    progress.apply(&renamed("Zoe"));
    assert_eq!(progress.stars(&who("Zoe"), Variant::CLASSIC, Level::Easy), 1);

    let [mut elsewhere, mut with_her_namesake] = [Progress::default(), before];
    elsewhere.absorb(progress.clone());
    with_her_namesake.absorb(progress.clone());
    assert_eq!(elsewhere, progress);
    assert!(with_her_namesake.0.corrected.is_empty());
}

fn block() -> Puzzle {
    Puzzle::new(Kind::Block, &classic("152")).unwrap()
}

fn store_with(text: &str) -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    fs::write(store.path_of("progress.json"), text).unwrap();
    (folder, store)
}

#[test]
fn format_1_opens_whole_and_is_written_as_format_2() {
    let (_folder, store) = store_with(FIXTURE);
    let progress = Saver::new(&store).progress.load();
    assert_eq!(progress.stars(&who("Zoë"), Variant::CLASSIC, Level::Easy), 2);
    assert_eq!(progress.solved(&who("Zoë"), BLOCK), 3);
    assert_eq!(progress.missed(&who("Zoë"), BLOCK), Some(block()));
    progress.write(&store.path_of("progress.json")).unwrap();
    let written = fs::read_to_string(store.path_of("progress.json")).unwrap();
    assert_eq!(written, FIXTURE.replace("format\": 1", "format\": 2"));
}

#[test]
fn format_2_opens_whole_and_is_written_as_it_was() {
    let (_folder, store) = store_with(FIXTURE_2);
    let progress = Saver::new(&store).progress.load();
    assert_eq!(progress.rating(&who("Zoë"), Variant::GOMOKU), Some(Rating(1240)));
    assert_eq!(progress.last_game(&who("Zoë")), Some(Variant::GOMOKU));
    assert_eq!(
        Vec::from_iter(progress.done(&who("Zoë"), Variant::CLASSIC)),
        [block().game.position()]
    );
    progress.write(&store.path_of("progress.json")).unwrap();
    assert_eq!(fs::read_to_string(store.path_of("progress.json")).unwrap(), FIXTURE_2);

    let mut both = Progress::default();
    both.absorb(progress.clone());
    both.absorb(progress.clone());
    assert_eq!(both, progress);
}

#[test]
fn two_copies_keep_each_others_progress() {
    let (_folder, store) = store_with(FIXTURE);
    let copies = [(); 2].map(|()| Saver::new(&store).progress);
    for copy in copies.iter().cycle().take(4) {
        copy.change(Advance::Solved(who("Ben"), PuzzleId::of(&block(), BLOCK.topic)));
    }
    assert_eq!(Saver::new(&store).progress.load().solved(&who("Ben"), BLOCK), 4);
}

#[test]
fn a_damaged_file_is_kept_aside_and_a_newer_one_is_left_alone() {
    for (text, kept_as, warning) in [
        (&FIXTURE[..99], "progress.damaged-1.json", "damaged"),
        ("{\"format\": 3}", "progress.json", "newer"),
    ] {
        let (folder, store) = store_with(text);
        let saver = Saver::new(&store).progress;
        saver.change(Advance::Solved(None, PuzzleId::of(&block(), BLOCK.topic)));
        saver.change(Advance::Solved(None, PuzzleId::of(&block(), BLOCK.topic)));
        assert_eq!(saver.load().solved(&None, BLOCK), 2);
        assert_eq!(fs::read_to_string(folder.path().join(kept_as)).unwrap(), text);
        assert!(store.take_warnings()[0].contains(warning));
    }
}

fn pose(run: &mut PuzzleRun, progress: &Progress) -> Puzzle {
    loop {
        run.go_on(progress);
        while let Some(search) = run.search() {
            run.supply(&search.run(&mut Budget::unlimited()));
        }
        if *run.phase() != Phase::Opening {
            break;
        }
    }
    run.attempt().unwrap().puzzle().clone()
}

/// Goes on to the next puzzle, and answers it rightly or not.
fn answer(run: &mut PuzzleRun, progress: &mut Progress, rightly: bool) -> Puzzle {
    let puzzle = pose(run, progress);
    let legal = puzzle.game.position().legal_moves();
    let moves = if rightly { puzzle.answers } else { legal - puzzle.answers };
    apply(progress, run.play(moves.iter().next().unwrap()).unwrap());
    puzzle
}

fn apply(progress: &mut Progress, advances: Vec<Advance>) {
    for advance in advances {
        progress.apply(&advance);
    }
}

/// Goes on to the next puzzle, and plays it to its end.
fn solve(run: &mut PuzzleRun, progress: &mut Progress) -> Puzzle {
    let puzzle = pose(run, progress);
    while let Some(answer) = run.attempt().unwrap().answer() {
        apply(progress, run.play(answer).unwrap());
    }
    puzzle
}

#[test]
fn after_a_games_path_comes_a_mix_that_follows_a_rating_up_and_down() {
    let variant = "7x6k4".parse().unwrap();
    let wish = PuzzleWish { variant: Some(variant), ..PuzzleWish::anything(Seed(1)) };
    let progress = &mut Progress::default();
    let run = &mut PuzzleRun::new(wish, progress);
    for _ in 0..36 {
        solve(run, progress);
    }
    let mix = Step { variant, topic: Topic::Mix };
    let high = progress.rating(&None, variant).unwrap();
    assert!(run.step() == mix && high > Rating(1400), "{high}");
    assert!(solve(run, progress).rating > Rating(1200));
    assert_eq!(PuzzleRun::new(PuzzleWish::anything(Seed(2)), progress).step(), mix);

    for _ in 0..30 {
        pose(run, progress);
        apply(progress, [run.take_hint(), run.take_hint()].concat());
    }
    let low = progress.rating(&None, variant).unwrap();
    assert!(high.0 - low.0 > 600 && pose(run, progress).rating < Rating(1200), "{low}");
    assert_eq!(progress.rating(&None, Variant::CLASSIC), None);
}

#[test]
fn only_the_first_try_at_a_fresh_puzzle_moves_a_rating() {
    let progress = &mut Progress::default();
    let run = &mut PuzzleRun::new(PuzzleWish::anything(Seed(1)), progress);
    let missed = pose(run, progress);
    apply(progress, [run.take_hint(), run.take_hint()].concat());
    let fallen = progress.rating(&None, Variant::CLASSIC).unwrap();
    run.try_again();
    apply(progress, run.play(missed.line[0]).unwrap());
    assert!(fallen < Rating::FIRST && progress.rating(&None, Variant::CLASSIC) == Some(fallen));
    loop {
        let before = progress.rating(&None, Variant::CLASSIC);
        let has_come_back = solve(run, progress) == missed;
        assert_eq!(progress.rating(&None, Variant::CLASSIC) == before, has_come_back);
        if has_come_back {
            break;
        }
    }
}

#[test]
fn a_missed_puzzle_comes_back_and_five_solved_finish_a_step() {
    let wish = PuzzleWish { who: who("Zoë"), ..PuzzleWish::anything(Seed(1)) };
    let (_folder, store) = store_with(FIXTURE);
    let progress = &mut Saver::new(&store).progress.load();
    let run = &mut PuzzleRun::new(wish, progress);
    assert_eq!(run.step(), BLOCK);

    // Yesterday's comes second.
    assert_ne!(answer(run, progress, true), block());
    assert_eq!(answer(run, progress, false), block());
    assert_ne!(answer(run, progress, true), block());
    assert_eq!(run.next_step(progress), None);
    assert_eq!(answer(run, progress, true), block());
    assert_eq!(run.next_step(progress), Some(Step { topic: Topic::Idea(Kind::Fork), ..BLOCK }));
}

#[test]
fn every_puzzle_that_is_promised_to_come_back_does_and_none_is_praised_as_seen() {
    let wish = PuzzleWish { topic: Some(Topic::Idea(Kind::Win)), ..PuzzleWish::anything(Seed(1)) };
    let progress = &mut Progress::default();
    let run = &mut PuzzleRun::new(wish, progress);
    let mut promised = Vec::new();
    for _ in 0..26 {
        let puzzle = pose(run, progress);
        apply(progress, [run.take_hint(), run.take_hint()].concat());
        apply(progress, run.play(puzzle.answers.iter().next().unwrap()).unwrap());
        assert!(run.comes_back());
        assert_eq!(sentences::remark(run.attempt().unwrap()), "That move wins the game.");
        promised.push(puzzle);
    }
    assert!(promised[..5].iter().all(|early| promised[5..].contains(early)));
    for _ in 0..20 {
        let puzzle = answer(run, progress, true);
        promised.retain(|other| *other != puzzle);
    }
    assert_eq!(promised, []);
}

#[test]
fn a_puzzle_that_is_skipped_is_never_the_next_one_too() {
    let wish = PuzzleWish { topic: Some(Topic::Idea(Kind::Win)), ..PuzzleWish::anything(Seed(1)) };
    let progress = &mut Progress::default();
    let run = &mut PuzzleRun::new(wish, progress);
    for _ in 0..6 {
        pose(run, progress);
        run.take_hint();
        apply(progress, run.take_hint());
    }
    let skipped = Vec::from_iter((0..6).map(|_| pose(run, progress)));
    assert!(skipped.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_name_that_is_corrected_twice_or_back_again_ends_as_it_was_last_spelt() {
    let mut progress = Progress::default();
    let mut correct = |wrong: &str, right: &str| {
        progress.apply(&Advance::Renamed { from: wrong.parse().ok(), to: right.parse().unwrap() });
        serde_json::to_value(&progress).unwrap()["corrected"].to_string()
    };
    assert_eq!(correct("Mai", "Mya"), r#"{"mai":"Mya"}"#);
    assert_eq!(correct("Mya", "Mia"), r#"{"mai":"Mia","mya":"Mia"}"#);
    assert_eq!(correct("Mia", "Mai"), r#"{"mia":"Mai","mya":"Mai"}"#);
}
