use std::num::NonZeroU32;

use proptest::prelude::*;

use super::*;
use crate::game::testing::seeded;
use crate::game::{ByMark, Mark, Position, Seed, Variant};
use crate::record::{Cause, Forfeit, Termination};

const X_WINS: &str = "14253";
const O_WINS: &str = "142596";
const DRAW: &str = "513746289";

fn setup(x: &str, o: &str, best_of: u32) -> Setup {
    let players = ByMark::new(x.parse().unwrap(), o.parse().unwrap());
    Setup { players, variant: Variant::CLASSIC, best_of: NonZeroU32::new(best_of) }
}

fn start(setup: Setup, saved: Option<Series>) -> Sitting {
    Sitting::start(setup, Seed(1), saved).unwrap()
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
    fn saved(&self) -> Series {
        Series::from_saved(&self.series.to_saved()).unwrap()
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

fn resumed(saved: Series, x: &str, o: &str, best_of: u32) -> (Sitting, Vec<String>) {
    let players = ByMark::new(x.parse().ok(), o.parse().ok());
    let overrides =
        Overrides { players, best_of: NonZeroU32::new(best_of), ..Overrides::default() };
    Sitting::resume(saved, &overrides, &[]).unwrap()
}

#[test]
fn each_move_is_saved_and_a_game_is_scored_and_recorded_once() {
    let mut sitting = two_people(0);
    assert_eq!(sitting.run("rw"), [Event::Started, Event::Started]);
    let events = sitting.run("14253uyu3");
    let recorded: Vec<bool> = jobs(&events).iter().map(|job| job.records_a_game()).collect();
    assert_eq!(recorded, [false, false, false, false, true, false, false, false, false]);
    assert_eq!(sitting.score(), "Ben 1, Ada 0, 0");
}

#[test]
fn a_match_swaps_sides_and_leaves_no_saved_game() {
    let mut sitting = two_people(3).after(X_WINS).after("r");
    assert_eq!(sitting.series.round().unwrap(), "Game 2 of 3");
    let events = sitting.run(O_WINS);
    assert_eq!(sitting.series.match_result().unwrap(), "Ada takes the match, 2-0!");
    assert_eq!(jobs(&events).pop().unwrap().saved_game, SavedGameChange::Remove);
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
    assert!(jobs(&events)[0].records_a_game());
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
fn the_saved_game_is_on_offer_until_that_very_game_is_finished() {
    let sitting = start(Setup::default(), Some(two_people(0).after("1425").saved()));
    for keys in ["5cu1238rc", "c9rc", "cr14253c", "14253c"] {
        assert_eq!(sitting.clone().after(keys).board(), "XX./OO./...", "{keys}");
    }
    assert_eq!(sitting.clone().after("c").run("c"), [Event::Refused(Refusal::IsTheSavedGame)]);
    for keys in ["c3r", "cru3r"] {
        assert_eq!(sitting.clone().after(keys).run("c"), [Event::Refused(Refusal::NoSavedGame)]);
    }
}

#[test]
fn computers_record_their_games_but_never_replace_a_persons_saved_game() {
    let computers = setup("easy", "easy", 3);
    let mut from_the_menu = two_people(0).after("51");
    from_the_menu.apply(Command::Start(computers.clone()));
    for mut sitting in
        [start(computers.clone(), Some(two_people(0).after("5").saved())), from_the_menu]
    {
        let events = sitting.run("14253r142596");
        assert_eq!(jobs(&events).len(), 2);
        assert!(jobs(&events).iter().all(|job| job.saved_game == SavedGameChange::Leave));
    }
    assert_eq!(jobs(&start(computers, None).run("14")).len(), 2);
}

#[test]
fn a_computers_opening_move_leaves_the_saved_game_alone() {
    let mut sitting = start(setup("easy", "human", 0), Some(two_people(0).after("5").saved()));
    assert_eq!(sitting.run("1"), [Event::Moved]);
    assert_eq!(jobs(&sitting.run("2")).len(), 1);
    assert_eq!(sitting.run("r1"), [Event::Started, Event::Moved]);
}

#[test]
fn a_resumed_match_is_never_shorter_than_its_games() {
    for (games, round) in [([X_WINS, X_WINS], "Game 3 of 3"), ([X_WINS, O_WINS], "Game 3 of 4")] {
        let saved = two_people(5).after(&games.join("r")).after("r5").saved();
        let (sitting, notices) = resumed(saved, "", "", 1);
        assert_eq!(sitting.series.round().unwrap(), round);
        assert_eq!((sitting.series.match_outcome(), notices.len()), (None, 1));
    }
    let (casual, notices) = resumed(two_people(0).after(DRAW).after("r").saved(), "", "", 1);
    assert_eq!((casual.series.round().unwrap().as_str(), notices.len()), ("Game 1 of 1", 0));
}

#[test]
fn resuming_keeps_whoever_is_named_again_and_tells_the_two_apart() {
    let saved = start(setup("human:Ada", "easy", 0), None).after(X_WINS).after("w").saved();
    for (x, o, score) in [
        ("human:Ada", "easy", "Computer (easy) 0, Ada 1, 0"),
        ("human:Ada", "hard", "Computer (hard) 0, Ada 1, 0"),
        ("easy", "easy", "Computer (easy) 0, Computer (easy) 2 1, 0"),
        ("best", "best", "Computer (best) 0, Computer (best) 2 1, 0"),
        ("human", "", "Player A 0, Ada 1, 0"),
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
        let mut sitting = start(setup("human", &o, best_of), Some(two_people(0).after("5").saved()));
        for key in keys.chars() {
            let before = sitting.clone();
            let events = sitting.run(&key.to_string());
            if matches!(events[..], [Event::Refused(_)]) {
                prop_assert_eq!(&sitting, &before);
            }
            for job in jobs(&events) {
                if let SavedGameChange::Replace(series) = &job.saved_game {
                    let saved = series.to_saved();
                    prop_assert!(series.game.position().outcome().is_none());
                    prop_assert_eq!(Series::from_saved(&saved).unwrap().to_saved(), saved);
                }
            }
        }
    }
}
