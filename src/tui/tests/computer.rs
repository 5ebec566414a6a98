//! Opponents, coaching, the menu, matches and saving.

use super::*;
use crate::sitting::{Saver, load_saved_game};
use crate::tui::screens::Menu;
use crate::tui::task::Save;

/// For each save, whether it records a game.
fn kept(effects: &[Effect]) -> Vec<bool> {
    let records = |effect: &Effect| match effect {
        Effect::Save(Save::Sitting(job)) => Some(job.records_a_game()),
        _ => None,
    };
    effects.iter().filter_map(records).collect()
}

/// The program's next start, after this app has played.
fn next_day(earlier: &App, setup: Setup) -> App {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    let saver = Saver::new(store.clone(), Learners::new(store.clone()));
    for effect in earlier.clone().press("uy") {
        if let Effect::Save(Save::Sitting(job)) = effect {
            saver.run(&job);
        }
    }
    let sitting = Sitting::start(setup, Seed(1), load_saved_game(&store).unwrap()).unwrap();
    App::new(Play::new(sitting, COLOUR.numbering), COLOUR).sized(80, 24)
}

fn plies(app: &App) -> usize {
    app.series().game().moves().len()
}

/// Plays the first free cell until the game ends.
fn careless(mut app: App) -> App {
    while app.series().outcome().is_none() {
        app = app.after("123456789").settled();
    }
    app
}

#[test]
fn a_move_shows_at_once_and_keys_work_while_the_computer_thinks() {
    let app = between("human", "best").after("5→1");
    app.shows("O to move").shows("Wait for Computer (best)");
    assert_eq!(
        (app.board().as_str(), app.play.cursor.cell.to_string().as_str()),
        (".../.X./...", "c2")
    );
    assert_eq!(plies(&app.settled()), 2);
}

#[test]
fn a_reply_never_lands_after_a_restart_or_an_undo() {
    for (keys, left) in [("r", 0), ("u", 0), ("w", 0), ("r5", 1), ("u1", 1)] {
        let mut app = between("human", "easy").after("5");
        let reply = app.reply(false).unwrap();
        app.press(keys);
        assert_eq!((app.update(reply), plies(&app)), (vec![], left), "{keys}");
    }
}

#[test]
fn undo_and_redo_take_a_move_and_its_reply_together() {
    let app = between("human", "hard").after("5").settled();
    assert_eq!(plies(&app.clone().after("u")), 0);
    assert_eq!(app.clone().after("uy").board(), app.board());
    assert_eq!(app.clone().after("u5").settled().board(), app.board());
    between("hard", "human").settled().after("u").shows("no move to undo");
}

#[test]
fn undo_brings_a_game_back_although_the_computer_has_opened_the_next() {
    let app = between("human", "hard").after("5").settled();
    assert_eq!(app.clone().after("w").settled().after("u").board(), app.board());
}

#[test]
fn the_computer_makes_no_move_after_the_end() {
    let app = between("human", "best").forced("a1 a2 b1 b2");
    assert_eq!(app.after("3").sitting().question(), None);
}

#[test]
fn a_tip_points_at_its_cell_until_the_next_move() {
    let app = two_people().after("152t").settled();
    let played = app.shows("It blocks").clone().after("⏎").settled();
    assert_eq!(played.board(), "XXO/.O./...");
    assert!(!played.screen().contains("Tip"));
}

#[test]
fn a_person_who_lost_sees_why_only_on_asking() {
    let lost = careless(between("human", "best"));
    assert!(!lost.shows("Press a to see why").screen().contains("mistake"));
    lost.after("a").settled().shows("X lost it at move").shows("? mistake");

    let won = between("human", "easy").forced("a1 b1 b2 c3 a2 c2");
    won.after("7").settled().shows("O lost it at move 2");
}

#[test]
fn the_menu_sets_players_names_and_a_match() {
    let app = two_people().after("5n↑⌫⌫⌫q j?\u{1b}↓→→↓↓→⏎");
    assert_eq!(app.series().seat(Mark::X).name(), "q j??");
    app.shows("Computer (medium)").shows("Game 1 of 3");
    assert_eq!(app.after("u").shows("Ada").board(), ".../.X./...");
}

#[test]
fn the_menu_works_by_mouse_and_keeps_the_score_if_nothing_changed() {
    assert_eq!(two_people().after("14253n→⎋n⏎").score(), [1, 0, 0]);
    let mut app = two_people().after("n");
    let area = Menu::area(app.window);
    for row in [3, 6] {
        app.update(Message::Click((area.x + 20, area.y + row).into()));
    }
    assert!(app.shows("Computer (easy)").layers.is_empty());
}

#[test]
fn a_match_swaps_sides_and_ends_once_the_leader_cannot_be_caught() {
    let best_of_three = two_people().after("n↓↓↓→⏎");
    let second = best_of_three.clone().after("14253r");
    second.shows("Game 2 of 3. Sides swap").shows("X to move: Ben");
    let over = second.after("5r142596");
    assert_eq!(
        over.shows("Ada takes the match, 2-0!").clone().after("r").shows("Game 1 of 3").score(),
        [0; 3]
    );
    best_of_three.after("14253r14253r513746289").shows("The match is a tie, 1-1.");
}

#[test]
fn each_move_is_saved_and_a_game_is_recorded_once() {
    let mut app = two_people();
    assert_eq!(app.press("→rwta?⎋"), []);
    assert_eq!(kept(&app.press("14255")), [false; 4]);
    assert_eq!(kept(&app.press("3")), [true]);
    assert_eq!(kept(&app.press("uyu3r")), [false; 4]);
}

#[test]
fn the_saved_game_stays_on_offer_until_it_is_finished() {
    let app = next_day(&two_people().after("14253r1425"), Setup::default());
    let app = app.shows("Press c").clone().after("9cr14253c");
    assert_eq!((app.board().as_str(), app.score()), ("XX./OO./...", [1, 0, 0]));
    assert_eq!(app.after("3rc").shows("no saved game").score(), [2, 0, 0]);
}

#[test]
fn a_stray_key_loses_no_score() {
    let app = next_day(&two_people().after("5"), setup("human:Ada", "human:Ben"));
    assert_eq!(app.clone().after("c1c").board(), "O../.X./...");
    assert_eq!(app.after("14253r14253rcu").score(), [2, 0, 0]);
    assert_eq!(two_people().after("n↓↓↓→⏎14253rn⏎u").score(), [0, 1, 0]);
}

#[test]
fn a_computers_opening_move_leaves_the_saved_game_alone() {
    let mut app = next_day(&two_people().after("5"), setup("easy", "human"));
    assert_eq!((app.update(app.reply(false).unwrap()), plies(&app)), (vec![], 1));
}

#[test]
fn a_person_with_no_name_keeps_their_letter() {
    between("human", "easy").after("wn↑→⏎").shows("Computer (medium)").shows("Player A");
}
