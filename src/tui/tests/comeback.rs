//! Puzzles, stars, the list of games, reviews and practice.

use std::fs;

use insta::assert_snapshot;

use super::*;
use crate::sitting::Retry;
use crate::tui::request::Room;
use crate::tui::task::Reply;

/// An app with a folder of its own, in which its saves are really made.
struct Session {
    app: App,
    saver: Saver,
    store: Store,
    folder: tempfile::TempDir,
}

impl Session {
    fn new(app: App) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::at(folder.path());
        let saver = Saver::new(&store);
        let mut session = Self { app, saver, store, folder };
        session.send(Message::Reply(Reply::Progress(session.saver.progress.load())));
        session
    }

    fn send(&mut self, message: Message) {
        let effects = self.app.send(message);
        self.perform(effects);
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            let Effect::Save(save) = effect else { continue };
            for reply in work::save(save, &self.saver) {
                self.send(Message::Reply(reply));
            }
        }
    }

    /// Presses each key, and then lets all but the game's own computer finish.
    fn press(&mut self, keys: &str) -> &App {
        for key in keys.chars() {
            let effects = self.app.press(&key.to_string());
            self.perform(effects);
            self.settle();
        }
        &self.app
    }

    fn click(&mut self, words: &str) -> &App {
        self.send(self.app.click_on(words));
        self.settle();
        &self.app
    }

    fn settle(&mut self) {
        loop {
            match self.app.task() {
                Some(task) => self.send(Message::Reply(work::run(task, &self.store, NEVER))),
                None if self.app.tick().is_some() => self.send(Message::Tick),
                None => return,
            }
        }
    }

    /// Has whoever is to move play each of these cells, a computer too.
    fn play(&mut self, names: &str) -> &App {
        for name in names.split(' ') {
            match self.app.sitting().question() {
                Some(question) => {
                    self.send(Message::Answered(
                        Box::new(question),
                        Answer::Move(name.parse().unwrap()),
                    ));
                }
                None => self
                    .send(Message::Click(self.app.cell_area(name.parse().unwrap()).as_position())),
            }
            self.settle();
        }
        &self.app
    }

    fn files(&self) -> Vec<String> {
        ["games.pgn", "saved.json"]
            .map(|it| fs::read_to_string(self.folder.path().join(it)).unwrap())
            .into()
    }
}

/// The screen but for the solver's rating, which a miss changes.
fn unrated(app: &App) -> String {
    let screen = app.screen();
    Vec::from_iter(screen.lines().map(|row| row.split("Endless mix").next().unwrap())).join("\n")
}

const WIN: &str = "a1 a2 b1 b2 c1";

#[test]
fn a_step_opens_with_a_picture_and_a_puzzle_is_played_out() {
    let mut session = Session::new(two_people());
    let mut screens = vec![session.press("p⇥⇥").screen()];
    for keys in ["⏎t", "t⏎", "tt⏎"] {
        screens.push(session.press(keys).screen());
    }
    session.app.shows("Solved!").shows("will come back");
    assert_snapshot!(screens.join("\n"));
}

#[test]
fn puzzles_solved_by_mouse_fill_the_path_of_whoever_plays() {
    let mut session = Session::new(two_people());
    session.click("Puzzles").shows("Ada's path");
    session.click("Start");
    for _ in 0..5 {
        let answer = session.app.clone().after("tt").click_on(" here ");
        session.send(answer);
        session.app.shows("Solved!").shows("first try");
        session.click("Next ");
    }
    session.app.shows("●●●●●").shows("take the gap");
    assert!(!session.press("w").shows("Ben's path").screen().contains('●'));
}

#[test]
fn a_wrong_answer_is_played_out_a_move_at_a_time_and_can_be_tried_again() {
    let mut session = Session::new(two_people());
    let posed = unrated(session.press("p⇥⏎"));
    let tried = (1..=9).map(|number| session.app.clone().after(&number.to_string()));
    let wrong = tried.into_iter().find(|app| app.screen().contains("Not quite")).unwrap();
    assert!(wrong.shows("Then X plays centre").tick().is_some());
    assert_ne!(wrong.clone().settled().screen(), wrong.screen());
    assert_eq!(unrated(&wrong.settled().after("⏎")), posed);
}

#[test]
fn a_puzzle_that_was_given_away_comes_back_even_if_it_is_skipped() {
    let mut session = Session::new(two_people());
    let posed = unrated(session.press("p⏎"));
    assert_ne!(unrated(session.press("ttxx")), posed);
    assert_eq!(unrated(session.press("x")), posed);
}

#[test]
fn the_picture_of_stopping_two_threats_shows_both_lines() {
    let mut session = Session::new(two_people());
    assert_snapshot!(session.press("p⇥⇥⇥").screen());
}

#[test]
fn in_the_smallest_window_the_words_that_matter_show() {
    let mut session = Session::new(between("human:Ada", "easy").sized(20, 10));
    for _ in 0..3 {
        session.press("r");
        session.play(WIN);
    }
    session.app.shows("+ Try medium?");
    session.press("p⇥⇥").shows("block only one").shows("next");
    session.press("⏎tt").shows("Hint: Play");
    session.press("⏎").shows("Now win!");
}

#[test]
fn a_cells_name_typed_without_a_slash_loses_no_puzzle() {
    let mut session = Session::new(two_people());
    session.press("pvv⏎").shows("Five in a row");
    assert_eq!(session.app.press("m5"), []);
    session.app.shows("Five in a row").shows("Press Enter to play m5.");
}

#[test]
fn wins_earn_stars_that_show_in_the_menu_and_one_click_takes_the_offer() {
    let mut session = Session::new(between("human:Ada", "easy"));
    session.play(WIN).shows("★☆☆ A star against easy!");
    session.press("r");
    session.play(WIN);
    session.press("n").shows("[^_^]   ★★☆").shows("[o_o]   ☆☆☆");
    session.press("⎋r");
    assert_snapshot!(session.play(WIN).screen());
    session.click("Try medium").shows("Computer (medium)").shows("X to move");
}

#[test]
fn a_tip_the_analysis_or_an_undo_earns_no_star_and_nobody_is_scolded() {
    for (keys, earns) in
        [("t", false), ("aa", false), ("9u", false), ("9ru", true), ("tr", true), ("?⎋", true)]
    {
        let mut session = Session::new(between("human:Ada", "easy"));
        session.press(keys);
        let moves = if keys == "9ru" { "a2 a1 b1 b2" } else { WIN };
        let screen = session.play(moves).shows("X wins").screen();
        assert_eq!(screen.contains("star "), earns, "{keys}");
    }
}

#[test]
fn why_opens_a_big_games_review_and_practice_leaves_the_files_alone() {
    let mut session = Session::new(playing("4x4"));
    let ended = session.play("a1 a2 b1 b2 c1 c2 d1").screen();
    let files = session.files();
    let review = session.click("Why?").screen();
    assert_snapshot!(review);
    session.click("Try again").shows("practice, from move 6").shows("Computer (hard)");
    session.press("/d1⏎").shows("O to move").shows("X played");
    let practice = session.app.screen();
    assert_eq!(session.press("⎋⏎").screen(), practice);
    session.app.clone().after("m5").shows("practice, from move 6").shows("press /");
    session.press("u/d4⏎").shows("X wins");
    assert_eq!(session.press("⎋").screen(), review);
    assert_eq!(session.press("⎋").screen(), ended);
    assert_eq!(session.files(), files);
}

#[test]
fn practice_takes_no_move_while_its_board_is_out_of_sight() {
    let app = playing("gomoku").forced("h8");
    let retry = Retry::new(app.series().game().clone(), &app.series().sides());
    let practice = Play::practice(retry, Room::Play, Seed(1), COLOUR.numbering);
    let app = app.showing(vec![Layer::Practice(Box::new(practice))]);
    let before = app.shows("O to move").screen();
    assert_eq!(app.sized(20, 10).after("→⏎").sized(80, 24).screen(), before);
}

#[test]
fn any_game_in_the_list_opens_and_the_room_keeps_its_place() {
    let mut session = Session::new(two_people());
    session.press("1259467r513746289");
    let records = session.store.history_path();
    let text = std::fs::read_to_string(&records).unwrap();
    std::fs::write(&records, text.replace(&crate::host::platform::today(), "2026.12.25")).unwrap();
    assert_snapshot!(session.press("s").screen());
    session.click("Ada beat Ben").shows("Move 2: lost it");
    let stepped = session.press("→").shows("Move 3 of 7").screen();
    assert_eq!(session.press("ps").screen(), stepped);
    session.press(" ").shows("X wins");
    session.press("⇥").shows("Move 2");
    session.press("⎋↑⏎").shows("Nobody made a mistake");
}

#[test]
fn the_list_comes_before_the_statistics() {
    let mut session = Session::new(two_people());
    session.press("14253");
    let mut app = session.app.after("s");
    app.send(Message::Reply(work::run(app.task().unwrap(), &session.store, NEVER)));
    app.shows("Ada beat Ben").shows("Counting");
}

/// The screen at the end of "Show me", after which the one before it must come back.
fn shown(app: &App) -> String {
    let mut showing = app.clone().after("t");
    let mut last = String::new();
    while showing.screen().contains("One way it can go") {
        last = showing.screen();
        showing.send(showing.reply(false).unwrap());
    }
    assert_eq!(showing.screen(), app.screen());
    last
}

#[test]
fn show_me_plays_a_line_from_a_tip_a_review_and_a_failed_puzzle() {
    let mut tip = Session::new(playing("7x6k4"));
    tip.play("d3 a1 d4 a6");
    let mut review = Session::new(playing("4x4"));
    review.play("a1 a2 b1 b2 c1 c2 d1");
    let mut puzzle = Session::new(two_people());
    puzzle.press("p⇥⇥⏎");
    let wrong = ('1'..='9')
        .find(|&key| puzzle.app.clone().after(&key.to_string()).screen().contains("Not quite"));
    let screens = [tip.press("t"), review.click("Why?"), puzzle.press(&wrong.unwrap().to_string())]
        .map(shown);
    assert!(screens[0].contains("X wins") && screens[2].contains(" wins!"));
    assert_snapshot!(screens.join("\n"));
}

#[test]
fn the_arrow_to_the_next_game_stays_under_the_mouse() {
    for (width, height) in [(80, 24), (100, 30), (120, 36), (200, 55), (60, 70)] {
        let mut session = Session::new(two_people().sized(width, height));
        let arrow = session.press("p").click_on("▸");
        for game in ["Four in a row", "Five in a row", "Ultimate", "Three in a row"] {
            session.send(arrow.clone());
            session.settle();
            assert_eq!(
                format!("{:?}", session.app.shows(game).click_on("▸")),
                format!("{arrow:?}")
            );
        }
    }
}

#[test]
fn a_lost_game_gives_a_puzzle_and_a_names_page_has_its_stars_and_rating() {
    let mut session = Session::new(between("human:Ada", "easy"));
    session.play(WIN);
    session.press("r");
    session.play("a1 a2 b1 b2 c3 c2");
    session.press("p⏎");
    session.send(session.app.clone().after("tt").click_on(" here "));
    session.click("Your own games").shows("The wins that you");
    session.press("⏎").shows("In your game you played");
    session.press("3").shows("Solved!");
    session.press("⏎").shows("no new");
    session.press("s");
    assert_snapshot!(session.click("Ada ▸").screen());
}
