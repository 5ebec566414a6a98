//! The menu, and the names.

use insta::assert_snapshot;

use super::*;
use crate::game::Variant;
use crate::sitting::Choice;

fn names(app: &App) -> [String; 2] {
    Mark::BOTH.map(|mark| app.series().seat(mark).name().to_string())
}

/// What the next start will find, after these keys.
fn remembered(app: &mut App, keys: &str) -> Choices {
    let mut choices = Choices::default();
    for effect in app.press(keys) {
        if let Effect::Save(Save::Choice(choice)) = effect {
            choices.apply(&choice);
        }
    }
    choices
}

#[test]
fn snapshots() {
    let screens = ["n↓↓→↓", "n←⏎", "n←⏎↑⏎Mia"].map(|keys| two_people().after(keys).screen());
    assert_snapshot!(screens.join("\n"));
}

#[test]
fn keys_set_players_names_and_a_match() {
    let app = two_people().after("5n↓↓←⏎↑q j?\u{1b}⏎↓↓↓→⏎");
    assert_eq!(names(&app), ["q j??", "Computer (medium)"]);
    app.shows("Game 1 of 3");
    assert_eq!(app.after("u").shows("Ada").board(), ".../.X./...");
}

#[test]
fn the_mouse_does_too_at_any_size_and_the_score_stays_if_nothing_changed() {
    assert_eq!(two_people().after("14253n↓⎋n⏎").score(), [1, 0, 0]);
    let app = two_people().clicked(&[
        "New game",
        "Computer: hard",
        "Five in a row",
        "Swap X",
        "one game",
        "Start  ",
    ]);
    assert_eq!(names(&app), ["Computer (hard)", "Ada"]);
    assert_eq!(app.shows("Game 1 of 3").series().game().variant(), Variant::GOMOKU);
    let small =
        two_people().sized(20, 10).after("n").clicked(&["easy", "Tab", "Ultimate", "Start"]);
    assert_eq!(
        (names(&small)[1].as_str(), small.series().game().variant()),
        ("Computer (easy)", Variant::ULTIMATE)
    );
}

#[test]
fn more_uncovers_every_named_variant_and_changes_no_choice() {
    let menu = two_people().after("n→↑");
    assert!(!menu.screen().contains("most wins"));
    let chosen = |steps| {
        menu.clone().after("⏎").after(&"↓".repeat(steps)).after("⏎").series().game().variant()
    };
    let offered = Vec::from_iter((0..9).map(chosen));
    assert_eq!(offered[0], Variant::CLASSIC);
    for variant in [Variant::MISERE, Variant::GOMOKU, Variant::ULTIMATE, Variant::ULTIMATE_MAJORITY]
    {
        assert!(offered.contains(&variant));
    }
}

#[test]
fn menace_is_seated_as_x_until_a_swap_and_keeps_to_the_classic_game() {
    let chosen = two_people().after("n↓↓↓↓↓");
    assert_eq!(names(&chosen.clone().after("⏎")), ["MENACE", "Ada"]);
    assert_eq!(names(&chosen.clone().after("↑⏎")), ["Ada", "Computer (best)"]);
    assert_eq!(names(&chosen.clone().clicked(&["Swap X", "Start  "])), ["Ada", "MENACE"]);
    chosen.after("→↓⏎").shows("MENACE plays only").shows("Three in a row.");
}

#[test]
fn two_computers_can_be_chosen() {
    let app = two_people().after("n↓←⏎↑↑⏎↓↓⏎↑⏎");
    assert_eq!(names(&app), ["Computer (hard)", "Computer (easy)"]);
}

#[test]
fn a_name_is_kept_picked_again_corrected_and_removed() {
    let mut app = between("human", "human");
    let choices = remembered(&mut app, "n←⏎Mai⏎↓⏎Ben⏎↑↑⏎");
    assert_eq!(choices.setup, setup("human:Mai", "human:Ben"));
    assert_eq!(choices.names.len(), 2);

    let corrected = app.clone().after("n←⏎⇥⌫⌫ia⏎⎋↑⏎");
    assert_eq!(names(&corrected), ["Mia", "Ben"]);
    assert!(!corrected.clone().after("n←⏎").screen().contains("Mai"));
    let exchanged = corrected.clone().after("n←⏎").clicked(&["○ Ben", "Start"]);
    assert_eq!(names(&exchanged), ["Ben", "Mia"]);
    let removed = corrected.after("n←⏎").clicked(&["remove │"]);
    assert!(!removed.screen().contains("○ Mia"));
    removed.clone().clicked(&["Put Mia back"]).shows("○ Mia");
    assert_eq!(names(&removed.after("⎋↑⏎")), ["Player A", "Ben"]);
}

#[test]
fn a_theme_shows_at_once_and_is_kept_but_a_program_never_is() {
    let mut app = two_people();
    assert_eq!(remembered(&mut app, "n←↑↑↑→⎋").theme, Some(Theme::Dark));
    assert_eq!(app.look.theme, Theme::Dark);
    let mut choices = Choices::default();
    choices.apply(&Choice::Setup(Box::new(setup("human:Ada", "./bot"))));
    assert_eq!(choices.setup, setup("human:Ada", "human"));
}

#[test]
fn naming_or_correcting_someone_keeps_the_game_and_the_score() {
    let named = between("human", "human").after("14253r51n←⏎Mai⏎⎋");
    let corrected = named.clone().after("n←⏎⇥⌫⌫ia⏎⎋⎋");
    for (app, name) in [(&named, "Mai"), (&corrected, "Mia")] {
        assert_eq!(
            (names(app)[0].as_str(), app.score(), app.moves().as_str()),
            (name, [1, 0, 0], "[b2, a1]")
        );
    }
    assert_eq!(corrected.after("n⏎").score(), [1, 0, 0]);
    let another = named.after("n←⏎Alex⏎↑⏎");
    assert_eq!((names(&another)[0].as_str(), another.score()), ("Alex", [0, 0, 0]));
    another.after("n←⏎").shows("○ Mai");
}

#[test]
fn a_click_on_a_name_in_the_score_changes_who_is_playing() {
    let mut app = between("human:Dad", "easy").after("n←⏎Mia⏎⎋");
    assert_eq!(names(&app)[0], "Dad");
    let before_a_move = app.clone().clicked(&["Dad ▾", "○ Mia"]);
    assert_eq!(names(&before_a_move), ["Mia", "Computer (easy)"]);
    assert!(!before_a_move.series().sides()[Mark::X].took_over);

    app = app.forced("a1 b2").clicked(&["Dad ▾", "○ Mia"]);
    assert_eq!(app.shows("Mia takes over").moves(), "[a1, b2]");
    assert!(app.series().sides()[Mark::X].took_over);
    assert_eq!(names(&two_people().clicked(&["Ben ▾", "New name"]).after("Ada⏎")), ["Ben", "Ada"]);
}

#[test]
fn only_a_new_name_gets_what_was_won_with_none() {
    let app = between("human", "human:Dad")
        .clicked(&["Dad ▾"])
        .after("Mia⏎")
        .clicked(&["Mia ▾"])
        .after("Ben⏎5");
    for (typed, is_new) in [("Zed⏎", true), ("mia⏎", false)] {
        let mut app = app.clone().clicked(&["Player A ▾"]);
        assert_eq!(format!("{:?}", app.press(typed)).contains("Renamed"), is_new);
        assert_eq!(app.series().sides()[Mark::X].took_over, !is_new);
    }
}
