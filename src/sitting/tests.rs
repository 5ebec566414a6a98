use std::num::NonZeroU32;

use proptest::prelude::*;

use super::*;
use crate::game::testing::seeded;
use crate::game::{ByMark, Mark, Position, Seed, Variant};
use crate::record::{Cause, Forfeit, Termination};
use crate::sentences;
use crate::words::move_list;

const X_WINS: &str = "14253";
const O_WINS: &str = "142596";
const DRAW: &str = "513746289";

fn setup(x: &str, o: &str, best_of: u32) -> Setup {
    let players = ByMark::new(x.parse().unwrap(), o.parse().unwrap());
    Setup { players, variant: Variant::CLASSIC, best_of: NonZeroU32::new(best_of) }
}

/// With the saved games that an earlier sitting has left.
fn start(setup: Setup, earlier: Option<Sitting>) -> Sitting {
    let mut sitting = Sitting::start(setup, Seed(1)).unwrap();
    sitting.take_saved_games(earlier.unwrap_or_default().saved, sitting.revision);
    sitting
}

fn two_people(best_of: u32) -> Sitting {
    start(setup("human:Ada", "human:Ben", best_of), None)
}

impl Sitting {
    /// A digit is a move by whoever is to move, and a letter is the command that has that key.
    fn run(&mut self, keys: &str) -> Events {
        let mut events = Events::new();
        for key in keys.bytes() {
            let command = match key {
                b'u' => Command::Undo,
                b'y' => Command::Redo,
                b'r' => Command::Restart,
                b'w' => Command::SwapSides,
                b'c' => Command::Continue,
                b't' => Command::TakeHelp,
                b'n' => Command::Start(self.series.setup()),
                digit => {
                    let cell = Cell::of_nine((digit - b'1').into());
                    match self.question() {
                        Some(question) => Command::Answer(Box::new(question), Answer::Move(cell)),
                        None => Command::Play(cell),
                    }
                }
            };
            events.extend(self.apply(command));
        }
        events
    }

    fn after(mut self, keys: &str) -> Self {
        self.run(keys);
        self
    }

    fn board(&self) -> String {
        self.series.game.position().to_string()
    }

    fn score(&self) -> String {
        let [x, o] = Mark::BOTH.map(|mark| self.series.seat(mark));
        format!("{} {}, {} {}, {}", x.name, x.wins, o.name, o.wins, self.series.draws)
    }

    /// As the next run of the program finds it.
    fn saved(&self) -> Resumable {
        self.saved.all().next().unwrap()
    }

    /// The moves of each unfinished game.
    fn unfinished(&self) -> Vec<String> {
        self.saved.unfinished().map(|it| move_list(it.series.game.moves())).collect()
    }
}

fn jobs(events: &[Event]) -> Vec<&Job> {
    let mut jobs = Vec::new();
    for event in events {
        if let Event::Save(job) = event {
            jobs.push(&**job);
        }
    }
    jobs
}

fn resumed(saved: Resumable, x: &str, o: &str, best_of: u32) -> (Sitting, Vec<Notice>) {
    let players = ByMark::new(x.parse().ok(), o.parse().ok());
    let overrides =
        Overrides { players, best_of: NonZeroU32::new(best_of), ..Overrides::default() };
    Sitting::resume(saved, &overrides, Vec::new()).unwrap()
}

#[test]
fn each_move_is_saved_and_a_game_is_scored_and_recorded_once() {
    let mut sitting = two_people(0);
    assert_eq!(sitting.run("rw"), [Event::Started, Event::Started]);
    let events = sitting.run("14253uyu3");
    let recorded: Vec<bool> = jobs(&events).iter().map(|job| job.finished.is_some()).collect();
    assert_eq!(recorded, [false, false, false, false, true, false, false, false, false]);
    assert_eq!(sitting.score(), "Ben 1, Ada 0, 0");
}

#[test]
fn a_match_swaps_sides_and_leaves_no_saved_game() {
    let mut sitting = two_people(3).after(X_WINS).after("r");
    assert_eq!(sitting.series.match_game().map(sentences::match_game).unwrap(), "Game 2 of 3");
    let events = sitting.run(O_WINS);
    assert_eq!(sentences::match_result(&sitting.series).unwrap(), "Ada takes the match, 2-0!");
    assert!(jobs(&events).pop().unwrap().finished.is_some());
    assert_eq!(sitting.saved, SavedGames::default());
    assert_eq!(sitting.after("r").score(), "Ada 0, Ben 0, 0");
}

#[test]
fn an_answer_to_an_old_question_or_a_cancelled_one_is_dropped() {
    let mut sitting = start(setup("human", "easy", 0), None).after("5");
    let question = Box::new(sitting.question().unwrap());
    assert_eq!(sitting.apply(Command::Answer(question.clone(), Answer::Cancelled)), []);
    sitting.run("r5");
    assert_eq!(sitting.apply(Command::Answer(question, Answer::Move(Cell::of_nine(0)))), []);
    assert_eq!(sitting.board(), ".../.X./...");
}

#[test]
fn a_forfeit_loses_the_game_and_is_recorded() {
    let mut sitting = start(setup("human:Ada", "easy", 0), None).after("5");
    let question = Box::new(sitting.question().unwrap());
    let events = sitting.apply(Command::Answer(question, Answer::Forfeit(Forfeit::resignation())));
    assert!(jobs(&events)[0].finished.is_some());
    assert_eq!(sitting.score(), "Ada 1, Computer (easy) 0, 0");
}

#[test]
fn a_shortage_leaves_the_game_unfinished() {
    let mut sitting = start(setup("human", "easy", 0), None).after("5");
    let before = sitting.clone();
    let question = Box::new(sitting.question().unwrap());
    let forfeit = Forfeit::because(Termination::Crash, Cause::Shortage("no room".into()));
    let events = sitting.apply(Command::Answer(question, Answer::Forfeit(forfeit)));
    assert!(matches!(events[..], [Event::Refused(Refusal::Shortage(_))]));
    assert_eq!(sitting, before);
}

#[test]
fn a_saved_game_is_on_offer_until_it_is_finished_or_restarted() {
    let sitting = start(Setup::default(), Some(two_people(0).after("1425")));
    for keys in ["5cu1238rc", "14253c", "5c", "cru", "5cc1c"] {
        assert_eq!(sitting.clone().after(keys).board(), "XX./OO./...", "{keys}");
    }
    for keys in ["c", "c3r", "cru3r", "c9r", "cw"] {
        assert_eq!(sitting.clone().after(keys).run("c"), [Event::Refused(Refusal::NoSavedGame)]);
    }
}

#[test]
fn a_new_game_keeps_the_unfinished_one_even_with_the_same_setup() {
    for next in [setup("human:Ada", "human:Ben", 0), setup("human", "easy", 3)] {
        let mut sitting = two_people(0).after("51");
        sitting.apply(Command::Start(next));
        assert_eq!(sitting.clone().after("9").unfinished(), ["c3", "b2 a1"]);
        assert_eq!(sitting.after("u9").unfinished(), ["b2 a1 c3"]);
    }
}

#[test]
fn an_undo_brings_back_the_game_that_was_restarted_last() {
    let mut sitting = start(Setup::default(), Some(two_people(0).after("1425"))).after("9cr");
    assert_eq!(sitting.unfinished(), ["c3"]);
    assert_eq!(sitting.clone().after("u").unfinished(), ["a1 a2 b1 b2", "c3"]);
    sitting.apply(Command::Start(setup("human", "easy", 0)));
    assert_eq!(sitting.after("u").unfinished(), ["a1 a2 b1 b2", "c3"]);
}

#[test]
fn a_match_is_unfinished_between_its_games_and_a_score_is_not() {
    assert_eq!(two_people(3).after(X_WINS).unfinished(), [""]);
    let casual = two_people(0).after(X_WINS);
    assert!(casual.unfinished().is_empty());
    assert_eq!(start(Setup::default(), Some(casual)).after("c").score(), "Ada 1, Ben 0, 0");
}

#[test]
fn a_removed_game_leaves_the_board_and_no_undo_brings_it_back() {
    for keys in ["", "c"] {
        let mut sitting = start(Setup::default(), Some(two_people(0).after("1"))).after("5");
        let game = sitting.saved().saved;
        sitting.run(keys);
        sitting.apply(Command::Remove(Box::new(game)));
        assert_eq!(sitting.unfinished(), ["a1"]);
        assert_ne!(sitting.after("u").board(), ".../.X./...");
    }
}

#[test]
fn two_copies_that_go_on_from_one_game_each_keep_their_own() {
    let earlier = two_people(0).after("5");
    let mut saved = earlier.saved.clone();
    for keys in ["c1", "c9"] {
        for job in jobs(&start(Setup::default(), Some(earlier.clone())).run(keys)) {
            saved.apply(job.replacement.as_ref().unwrap());
        }
    }
    assert_eq!(Sitting { saved, ..Sitting::default() }.unfinished(), ["b2 c3", "b2 a1"]);
}

#[test]
fn a_list_that_was_read_before_the_last_move_is_not_taken() {
    let mut sitting = two_people(0).after("5");
    let (saved, revision) = (sitting.saved.clone(), sitting.revision());
    sitting.run("1");
    sitting.take_saved_games(saved, revision);
    assert_eq!(sitting.unfinished(), ["b2 a1"]);
}

#[test]
fn computers_record_their_games_but_never_replace_a_persons_saved_game() {
    for keys in ["51", X_WINS] {
        let earlier = two_people(0).after(keys);
        let mut sitting = start(setup("easy", "easy", 3), Some(earlier.clone()));
        let events = sitting.run("14253r14");
        assert_eq!(jobs(&events).iter().filter(|job| job.finished.is_some()).count(), 1);
        assert_eq!(sitting.saved(), earlier.saved());
    }
    let alone = start(setup("easy", "easy", 3), None).after("14");
    assert_eq!((alone.unfinished().len(), alone.saved().series.game.moves().len()), (0, 2));
}

#[test]
fn a_computers_opening_move_is_not_saved() {
    let mut sitting = start(setup("easy", "human", 0), Some(two_people(0).after("5")));
    assert_eq!(sitting.run("1"), [Event::Moved]);
    assert_eq!(sitting.clone().after("2").unfinished(), ["a1 b1", "b2"]);
    assert_eq!(sitting.after("2r1").unfinished(), ["b2"]);
}

#[test]
fn a_side_that_changes_hands_is_marked_until_the_next_game() {
    let saved = start(setup("human", "human:Ben", 0), None).after("14").saved();
    for (x, o, took_over) in [
        ("human:Ada", "human:Ben", [false, false]),
        ("", "human:Cy", [false, true]),
        ("easy", "best", [true, true]),
    ] {
        let sitting = resumed(saved.clone(), x, o, 0).0.after("2");
        let again = resumed(sitting.saved(), "", "", 0).0;
        assert_eq!(Mark::BOTH.map(|mark| again.series.sides()[mark].took_over), took_over);
        assert_eq!(again.unfinished().len() + sitting.unfinished().len(), 1);
        assert!(!again.after("r").series.has_changed_hands());
    }
}

#[test]
fn a_resumed_match_is_never_shorter_than_its_games() {
    for (games, round) in [([X_WINS, X_WINS], "Game 3 of 3"), ([X_WINS, O_WINS], "Game 3 of 4")] {
        let saved = two_people(5).after(&games.join("r")).after("r5").saved();
        let (sitting, notices) = resumed(saved, "", "", 1);
        assert_eq!(sitting.series.match_game().map(sentences::match_game).unwrap(), round);
        assert_eq!((sitting.series.match_outcome(), notices.len()), (None, 1));
    }
    let (casual, notices) = resumed(two_people(0).after(DRAW).after("r").saved(), "", "", 1);
    assert_eq!(
        (casual.series.match_game().map(sentences::match_game).unwrap().as_str(), notices.len()),
        ("Game 1 of 1", 0)
    );
}

#[test]
fn resuming_keeps_whoever_is_named_again_and_tells_the_two_apart() {
    let saved = start(setup("human:Ada", "easy", 0), None).after(X_WINS).after("w").saved();
    for (x, o, score) in [
        ("human:Ada", "easy", "Computer (easy) 0, Ada 1, 0"),
        ("human:Ada", "hard", "Computer (hard) 0, Ada 1, 0"),
        ("easy", "easy", "Computer (easy) 0, Computer (easy) 2 1, 0"),
        ("best", "best", "Computer (best) 0, Computer (best) 2 1, 0"),
        ("human", "", "Player B 0, Ada 1, 0"),
    ] {
        assert_eq!(resumed(saved.clone(), x, o, 0).0.score(), score);
    }
}

#[test]
fn a_name_is_no_identity() {
    let mut sitting = start(setup("human:Player B", "human:Player A", 0), None);
    sitting.apply(Command::Start(Setup::default()));
    assert_eq!(sitting.score(), "Player A 0, Player B 0, 0");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_refusal_changes_nothing_and_what_is_saved_reads_back(
        keys in "[1-9]{0,9}([uyrwc][1-9]{0,9}){0,6}", o in "human|easy", best_of in 0..4u32,
    ) {
        let mut sitting = start(setup("human", &o, best_of), Some(two_people(0).after("5")));
        let mut on_disk = sitting.saved.clone();
        for key in keys.chars() {
            let before = sitting.clone();
            let events = sitting.run(&key.to_string());
            if matches!(events[..], [Event::Refused(_)]) {
                prop_assert_eq!(&sitting, &before);
            }
            for replacement in jobs(&events).iter().flat_map(|job| &job.replacement) {
                on_disk.apply(replacement);
            }
            prop_assert_eq!(&on_disk, &sitting.saved);
            for Resumable { saved, series } in on_disk.all() {
                prop_assert!(series.game.position().outcome().is_none());
                prop_assert_eq!(SavedGame::of(&series), saved);
            }
            // The game on the board is kept, and a key changes no other.
            if sitting.series.is_unfinished() {
                prop_assert!(on_disk.unfinished().any(|it| it.saved == SavedGame::of(&sitting.series)));
            }
            let is_on_board = |it: &Resumable| before.saved_as.as_ref() == Some(&it.saved);
            for other in before.saved.unfinished().filter(|it| !is_on_board(it)) {
                prop_assert!(on_disk.unfinished().any(|it| it == other));
            }
            prop_assert!(sitting.unfinished().len() <= before.unfinished().len() + 1);
        }
    }
}

#[test]
fn an_undo_never_brings_back_a_game_as_it_was_before_it_was_continued() {
    let sitting = two_people(0).after("12nctu");
    assert!(sitting.series.is_helped);
    assert_eq!(sitting.unfinished(), ["a1"]);
}

#[test]
fn a_corrected_name_is_corrected_in_every_unfinished_game() {
    let mut sitting = two_people(0).after("1n2n");
    let [wrong, right] = ["Ada", "Ida"].map(|name| name.parse().unwrap());
    sitting.apply(Command::CorrectName { wrong, right });
    assert_eq!(sitting.unfinished(), ["b1", "a1"]);
    assert!(
        sitting.saved.unfinished().all(|game| game.series.seat(Mark::X).name.to_string() == "Ida")
    );
}

#[test]
fn a_side_whose_name_is_removed_in_a_game_has_changed_hands() {
    let mut sitting = two_people(0).after("1");
    sitting.apply(Command::Rename(Mark::X, None));
    sitting.apply(Command::Rename(Mark::X, "Kid".parse().ok()));
    assert!(sitting.series.has_changed_hands());
}
