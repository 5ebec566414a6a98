use insta::assert_snapshot;

use super::*;

#[test]
fn snapshots() {
    let small = two_people().after("mg");
    let screens = [
        small.clone().after("c   "),
        small.clone().after("c⏎"),
        small.clone().after("n⏎↓→↓"),
        small.clone().after("cn⏎"),
        small.after("c⏎").sized(200, 55),
    ];
    assert_snapshot!(screens.map(|app| app.screen()).join("\n"));
}

#[test]
fn steps_come_to_the_same_end_as_a_run_and_can_be_taken_back() {
    for method in ["mg", "mgc"] {
        let start = two_people().after(method);
        assert_eq!(
            start.clone().after(&" ".repeat(40)).screen(),
            start.clone().after("⏎").screen()
        );
        assert_eq!(start.clone().after("  u").screen(), start.after(" ").screen());
    }
}

#[test]
fn alpha_beta_shows_its_cuts_and_both_counts() {
    let whole = two_people().after("mg⏎");
    assert_eq!(whole.shows("looked at: 14").screen().matches("wins").count(), 8);
    let cut = whole.after("c⏎");
    assert_eq!(
        cut.shows("looked at: 13").shows("Minimax needs 14").screen().matches("cut█").count(),
        1
    );
}

#[test]
fn a_switch_starts_again_so_that_no_cut_shows_before_the_class_gets_there() {
    let switched = two_people().after("mg⏎c");
    assert_eq!(switched.screen(), two_people().after("mgc").screen());
    assert!(!switched.screen().contains("cut"));
}

#[test]
fn the_class_guesses_a_result_or_a_cut_before_it_shows() {
    let until_asked = |mut app: App| {
        while !app.screen().contains("Guess!") {
            app = app.after(" ");
        }
        app
    };
    let asked = until_asked(two_people().after("mg"));
    asked
        .shows("Which result goes up?")
        .clone()
        .after("o")
        .shows("Well guessed! O has tried every move");
    asked.clone().clicked(&["d draw"]).shows("Not quite.").shows("So a win for O");
    assert!(!asked.after(" ").screen().contains("Not quite"));

    let mut app = two_people().after("mgc");
    for answer in ["o", "n", "d"] {
        app = until_asked(app).after(answer);
        app.shows("Well guessed!");
        assert_eq!(app.clone().after("n").screen(), app.screen());
    }
    let asked = until_asked(app);
    assert!(!asked.shows("be cut?").screen().contains("cut█"));
    asked.after("y").shows("Well guessed!").shows("other move is cut").shows("cut█");
}

#[test]
fn a_bound_is_explained_and_no_first_move_seems_able_to_lose() {
    let searched = two_people().after("mgcn⏎");
    let screen = searched.shows("\"enough\": the exact result").shows("18,297").screen();
    let first_moves = screen.lines().nth(9).unwrap();
    assert_eq!(["draw", "enough", "O"].map(|it| first_moves.matches(it).count()), [1, 8, 0]);
}

#[test]
fn any_position_is_reached_by_keys_or_mouse_and_esc_loses_nothing() {
    let empty = two_people().after("mgn");
    empty.shows("Minimax needs 549,946").shows("Alpha-beta needs 18,297");
    assert_eq!(empty.clone().after("↓←").screen(), empty.clone().after("9").screen());
    let mut clicked = empty.clone();
    clicked.send(Message::Click((75, 7).into()));
    assert_eq!(clicked.screen(), empty.clone().after("9").screen());

    let chosen = empty.after("214568r");
    chosen.shows("Minimax needs 14");
    assert_eq!(chosen.clone().after("⎋g").screen(), chosen.screen());
}

#[test]
fn a_larger_window_shows_more_levels() {
    let boards = |width, height| {
        two_people().after("mgn").sized(width, height).screen().matches('?').count()
    };
    assert_eq!(boards(80, 24), 1 + 9 + 8 + 7 + 1);
    assert!(boards(120, 36) > boards(80, 24) && boards(200, 55) > boards(80, 24));
}
