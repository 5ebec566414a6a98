//! Opponents, coaching, the menu, matches and saving.

use super::*;
use crate::game::Variant;

/// For each save, whether it records a game.
fn kept(effects: &[Effect]) -> Vec<bool> {
    let records = |effect: &Effect| match effect {
        Effect::Save(Save::Sitting(job)) => Some(job.finished.is_some()),
        _ => None,
    };
    effects.iter().filter_map(records).collect()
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
    app.shows("O to move").shows("Wait for Computer");
    assert_eq!(
        (app.board().as_str(), app.play.hand.cursor.cell.to_string().as_str()),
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
        assert_eq!((app.send(reply), plies(&app)), (vec![], left), "{keys}");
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
    assert!(!played.screen().contains("Tip:"));
}

#[test]
fn a_tip_lights_the_line_to_block_or_both_lines_of_a_fork() {
    for (keys, expected) in
        [("152t", "a1 b1 c1"), ("1259t", "a1 a2 b2 c2 a3"), ("1425t", "a1 b1 c1"), ("152t3", "")]
    {
        let app = two_people().looking(Look { theme: Theme::Dark, ..COLOUR }).after(keys).settled();
        let buffer = app.buffer();
        let is_lit =
            |cell| app.cell_area(cell).positions().any(|it| buffer[it].bg != buffer[(0, 0)].bg);
        let lit =
            Vec::from_iter(Variant::CLASSIC.cells().filter(is_lit).iter().map(|it| it.to_string()));
        assert_eq!(lit.join(" "), expected, "{keys}");
    }
}

#[test]
fn a_lit_line_has_a_heavy_frame_where_there_is_no_tint() {
    let app = two_people().after("152");
    assert!(!app.screen().contains('┳'));
    let screen = app.after("t").settled().screen();
    assert_eq!(['┳', '┻'].map(|joint| screen.matches(joint).count()), [2, 2], "{screen}");
}

#[test]
fn nobodys_mistake_is_named_until_someone_asks() {
    let lost = careless(between("human:Ada", "best"));
    let won = between("human:Ada", "easy").forced("a1 b1 b2 c3 a2 c2 a3").settled();
    let analysed = two_people().after("a1259467").settled();
    lost.shows("O wins! Good try, Ada!");
    won.shows("X wins! Well done, Ada!");
    for (app, mistake) in
        [(lost, "Ada could have"), (won, "Move 2: Computer"), (analysed, "Move 2: Ben could have")]
    {
        let large = app.clone().sized(120, 36).screen().replace("Why?", "").replace("? help", "");
        assert!(!large.contains("could") && !large.contains('?'), "{large}");
        app.clicked(&["Why?"]).settled().shows(mistake);
    }
}

#[test]
fn why_rewinds_to_the_deciding_move_and_shows_the_better_one() {
    let won = two_people().after("1259467").settled();
    let why = won.clone().after("a").settled();
    let centre = why.cell_area(Variant::CLASSIC.centre());
    let Message::Click(word) = why.shows("X wins").click_on("better") else { panic!() };
    assert!(centre.contains(word));
    for keys in ["a", "⎋"] {
        assert_eq!(why.clone().after(keys).screen(), won.screen());
    }
    assert_eq!(why.after("⏎").score(), [0, 1, 0]);
}

#[test]
fn next_game_waits_a_second_and_then_the_other_player_goes_first() {
    let mut app = two_people().after("14253");
    let click = app.shows("Next game, Ben first").click_on("Next game");
    app.send_after(Duration::from_millis(400), Message::Key(Key::Enter));
    app.send_after(Duration::from_millis(400), click.clone());
    app.shows("X wins");
    app.send_after(Duration::from_millis(400), click);
    assert_eq!((&*app.series().seat(Mark::X).name().to_string(), app.score()), ("Ben", [0, 1, 0]));
    assert_eq!(app.after("513746289⏎").series().seat(Mark::X).name().to_string(), "Ada");
}

#[test]
fn everything_can_be_done_by_mouse() {
    let app = two_people().clicked(&["b2", "a1", "Undo", "redo"]);
    assert_eq!(app.moves(), "[b2, a1]");
    app.clone().clicked(&["Tip"]).settled().shows("Tip: ");
    app.clone().clicked(&["analysis"]).settled().shows("draws");
    app.clone().clicked(&["help"]).shows("How to play");
    app.clone().clicked(&["Games"]).settled().shows("No games yet");
    assert_eq!(app.clone().clicked(&["Lab", "t train", "Esc Play"]).screen(), app.screen());
    assert_eq!(app.clone().clicked(&["Restart"]).moves(), "[]");
    assert!(!app.screen().contains("swap sides"));
    assert_eq!(
        app.clone().clicked(&["Restart", "swap sides"]).series().seat(Mark::X).name().to_string(),
        "Ben"
    );
    assert_eq!(next_day(&app, Setup::default()).clicked(&["saved game"]).moves(), "[b2, a1]");
    assert_eq!(app.clone().send(app.click_on("quit")), [Effect::Quit]);
    let won = two_people().sized(20, 10).clicked(&["a1", "a2", "b1", "b2", "c1", "Enter next"]);
    assert_eq!((won.moves().as_str(), won.score()), ("[]", [0, 1, 0]));
    let smallest = app.sized(20, 10).clicked(&["help"]).after(&"↓".repeat(34));
    assert_eq!(smallest.clicked(&["r   "]).moves(), "[]");
}

#[test]
fn a_match_swaps_sides_and_ends_once_the_leader_cannot_be_caught() {
    let best_of_three = two_people().after("n←↓↓↓→⏎");
    let second = best_of_three.clone().after("14253r");
    second.shows("Game 2 of 3. Sides swap").shows("Ben is X");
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
    let app = app.shows("Press c").clone().after("9c");
    assert_eq!((app.board().as_str(), app.score()), ("XX./OO./...", [1, 0, 0]));
    let app = app.after("3r");
    assert_eq!(app.score(), [2, 0, 0]);
    assert_eq!(app.after("c").board(), ".../.../..X");
}

#[test]
fn a_stray_key_loses_no_score() {
    let app = next_day(&two_people().after("5"), setup("human:Ada", "human:Ben"));
    assert_eq!(app.clone().after("c1c").board(), "O../.X./...");
    assert_eq!(app.after("14253r14253rcu").score(), [2, 0, 0]);
    assert_eq!(two_people().after("n←↓↓↓→⏎14253rn⏎u").score(), [0, 1, 0]);
}

#[test]
fn a_computers_opening_move_leaves_the_saved_game_alone() {
    let mut app = next_day(&two_people().after("5"), setup("easy", "human"));
    assert_eq!((app.send(app.reply(false).unwrap()), plies(&app)), (vec![], 1));
}

#[test]
fn a_person_with_no_name_keeps_their_letter() {
    between("human", "easy").after("wn↓⏎").shows("Computer (medium)").shows("Player A");
}
