use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::*;
use crate::game::Variant;

const EMPTY: &str = ".../.../...";

#[test]
fn a_win_on_the_ninth_move_is_no_draw() {
    let app = two_people().after("126345897");
    assert_eq!(app.shows("X wins").score(), [1, 0, 0]);
}

#[test]
fn a_move_after_the_end_is_refused_and_one_result_counts() {
    let app = two_people().after("142536");
    assert_eq!(app.board(), "XXX/OO./...");
    assert_eq!(app.shows("X wins").shows("The game is over").score(), [1, 0, 0]);
}

#[test]
fn a_game_counts_only_when_it_first_ends() {
    assert_eq!(two_people().after("14253uyuy").score(), [1, 0, 0]);
    let app = two_people().after("14253u9");
    assert_eq!(
        app.shows("Just for fun").clone().after("6").shows("O wins").shows("didn't count").score(),
        [1, 0, 0]
    );
}

#[test]
fn a_taken_cell_says_so_and_changes_nothing() {
    let before = two_people().after("51");
    let after = before.clone().after("5");
    after.shows("That cell is taken").shows("X to move");
    assert_eq!(
        (after.sitting(), after.play.hand.cursor),
        (before.sitting(), before.play.hand.cursor)
    );
}

#[test]
fn the_cursor_starts_in_the_centre_wraps_and_skips_nothing() {
    assert_eq!(two_people().after("⏎").board(), ".../.X./...");
    assert_eq!(two_people().after("→→ ↑↑⏎").board(), ".../X../O..");
    assert_eq!(two_people().after("5hll jKK⏎").board(), "..X/.XO/...");
}

#[test]
fn the_score_follows_a_player_who_swaps_sides() {
    let app = two_people().after("14253w");
    assert_eq!(app.shows("X Ben").score(), [0, 1, 0]);
    assert_eq!(app.after("R").shows("X Ben").board(), EMPTY);
}

#[test]
fn undo_straight_after_a_restart_brings_an_unfinished_game_back() {
    for keys in ["51ru", "51wu", "51rwru"] {
        assert_eq!(two_people().after(keys).shows("X Ada").board(), "O../.X./...");
    }
    assert_eq!(two_people().after("51r9uu").board(), EMPTY);
    assert_eq!(two_people().after("14253ru").shows("no move to undo").board(), EMPTY);
}

#[test]
fn the_numpad_has_seven_at_the_upper_left() {
    let look = Look { numbering: Numbering::Numpad, ..COLOUR };
    let app = App::new(Play::new(Sitting::default(), look.numbering), Choices::default(), look)
        .sized(20, 10);
    app.shows("7  │  8  │  9\n ─");
    assert_eq!(app.after("7").board(), "X../.../...");
}

#[test]
fn keyboards_and_terminals_agree_on_a_key() {
    let key =
        |code, modifiers| crate::host::event_loop::input::key_of(KeyEvent::new(code, modifiers));
    assert_eq!(key(KeyCode::Char('5'), KeyModifiers::SHIFT), Some(Key::Char('5')));
    assert_eq!(key(KeyCode::Char('５'), KeyModifiers::NONE), Some(Key::Char('5')));
    assert_eq!(key(KeyCode::Char('j'), KeyModifiers::CONTROL), Some(Key::Enter));
    assert_eq!(key(KeyCode::Char('q'), KeyModifiers::ALT), None);
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    assert_eq!(key(KeyCode::Char('ł'), alt_gr), Some(Key::Char('ł')));
    assert_eq!(key(KeyCode::Char('Ł'), alt_gr | KeyModifiers::SHIFT), Some(Key::Char('Ł')));
    assert_eq!(key(KeyCode::Char('r'), alt_gr), None);
    let release =
        KeyEvent::new_with_kind(KeyCode::Char('5'), KeyModifiers::NONE, KeyEventKind::Release);
    assert_eq!(crate::host::event_loop::input::key_of(release), None);
}

#[test]
fn only_q_and_ctrl_c_quit() {
    let mut app = two_people();
    assert_eq!(app.press("⎋⎋?⎋"), []);
    assert_eq!(app.send(Message::Key(Key::Ctrl('q'))), []);
    assert_eq!(app.press("Q"), [Effect::Quit]);
    assert_eq!(app.send(Message::Key(Key::Ctrl('c'))), [Effect::Interrupt]);
}

#[test]
fn a_click_plays_a_cell_but_not_on_a_grid_line_or_through_help() {
    let mut app = two_people();
    let corner = GameLayout::new(app.window, Variant::CLASSIC)
        .unwrap()
        .board
        .cell_area("a1".parse().unwrap());
    app.send(Message::Click((corner.right(), corner.y).into()));
    app.send(Message::Click((corner.x, corner.bottom()).into()));
    app.press("?5");
    app.send(Message::Click(corner.as_position()));
    assert_eq!(app.board(), EMPTY);
    app.send(Message::Click((corner.right() - 1, corner.bottom() - 1).into()));
    assert_eq!(app.board(), "X../.../...");
}

#[test]
fn only_an_ending_moves_and_a_key_does_not_wait_for_it() {
    assert_eq!(two_people().after("1425").tick(), None);
    let won = two_people().after("14253");
    assert!(won.tick().is_some());
    assert_ne!(won.screen(), won.clone().settled().screen());
    let restarted = won.after("r");
    assert_eq!((restarted.tick(), restarted.board().as_str()), (None, EMPTY));
}

#[test]
fn help_scrolls_to_its_end_in_a_small_window() {
    let app = two_people().sized(20, 10).after("?");
    app.shows("more below").clone().after(&"↓".repeat(99)).shows("Ctrl-L");
}
