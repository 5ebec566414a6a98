//! What hands really do on keys: bounce, hold, double-click, and type in another alphabet.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::style::Color;

use super::*;
use crate::game::Variant;
use crate::record::Reader;
use crate::tui::ReviewScreen;

fn twice(app: &mut App, message: Message) {
    app.send(message.clone());
    app.send_after(Duration::from_millis(120), message);
}

#[test]
fn any_cells_name_typed_without_a_slash_plays_that_cell_and_starts_nothing() {
    let gomoku = Setup { variant: Variant::GOMOKU, ..Setup::default() };
    let under_way = next_day(&two_people().after("5"), gomoku).after("/c3⏎→");
    for cell in Variant::GOMOKU.cells().without("c3".parse().unwrap()) {
        let app = under_way.clone().after(&format!("{cell}⏎"));
        assert_eq!((app.moves(), app.layers.len(), app.task()), (format!("[c3, {cell}]"), 0, None));
    }
    assert_eq!(under_way.clone().after("8h⏎").shows("press /").moves(), "[c3]");
    assert_eq!(under_way.after("8⏎⏎").moves(), "[c3, d3]");
}

#[test]
fn a_slash_takes_any_move_that_line_mode_does() {
    assert_eq!(playing("gomoku").after("/h8⏎/J10⏎/n5⏎/2,3⏎").moves(), "[h8, j10, n5, c2]");
    assert_eq!(two_people().after("/upper righx⌫t⏎").moves(), "[c1]");
    let refused = playing("gomoku").after("/q5⏎");
    assert_eq!(refused.shows("off the").clone().after("a1⏎").moves(), "[a1]");
    assert_eq!(refused.after("b2⎋⏎").moves(), "[h8]");
}

#[test]
fn a_bounced_or_held_enter_is_one_move_or_at_most_two() {
    let mut app = playing("ultimate");
    twice(&mut app, Message::Key(Key::Enter));
    assert_eq!(app.moves(), "[e5]");

    let mut app = playing("ultimate").after("⏎");
    app.send_after(Duration::from_millis(500), Message::Key(Key::Enter));
    for _ in 0..50 {
        app.send_after(Duration::from_millis(30), Message::Key(Key::Enter));
    }
    assert_eq!(app.series().game().moves().len(), 2);

    let mut app = two_people();
    for key in [Key::Enter, Key::Arrow(Direction::Up), Key::Enter] {
        app.send_after(Duration::from_millis(20), Message::Key(key));
    }
    assert_eq!(app.moves(), "[b2, b1]");
}

#[test]
fn a_double_press_on_start_or_next_game_plays_no_move_but_may_undo() {
    // At this size the button is where a cell will be.
    for (width, height) in [(80, 24), (40, 30), (20, 10)] {
        let menu = two_people().sized(width, height).after("n");
        let won = two_people().sized(width, height).after("14253");
        for (mut app, message) in [
            (menu.clone(), menu.click_on("Start ")),
            (menu, Message::Key(Key::Enter)),
            (won, Message::Key(Key::Enter)),
        ] {
            twice(&mut app, message);
            assert_eq!((app.moves().as_str(), app.layers.len()), ("[]", 0));
        }
    }
    let mut app = two_people().after("519");
    let undo = app.click_on("Undo");
    twice(&mut app, undo);
    assert_eq!(app.moves(), "[b2]");
}

#[test]
fn a_key_of_another_layout_gets_a_hint_and_any_digit_plays() {
    for keys in ["й", "ν", "&", "²"] {
        let key = crate::host::event_loop::input::key_of(KeyEvent::new(
            KeyCode::Char(keys.parse().unwrap()),
            KeyModifiers::NONE,
        ));
        assert_eq!(key, Some(Key::Char(keys.parse().unwrap())));
        two_people().after(keys).shows("Click a cell, or press");
        two_people().after("n").after(keys).shows("Click what you");
        two_people().after("m").after(keys).shows("Click the big button");
    }
    for five in ['٥', '५', '۵', '５'] {
        let key = crate::host::event_loop::input::key_of(KeyEvent::new(
            KeyCode::Char(five),
            KeyModifiers::NONE,
        ));
        assert_eq!(key, Some(Key::Char('5')));
    }
}

fn every_screen(look: Look) -> Vec<App> {
    let mut screens = Vec::new();
    for keys in
        ["519", "14253", "1259t", "1259467a", "513746289", "?", "n", "n←⏎", "s", "mt", "mtb"]
    {
        let app = between("human:Zoë", "human:Łucja").looking(look).after(keys);
        screens.extend([app.clone(), app.settled()]);
    }
    screens.push(playing("ultimate").looking(look).after("5159554"));
    screens.push(playing("gomoku").looking(look).after("⏎←⏎"));
    screens
}

#[test]
fn the_linux_console_gets_only_what_its_font_has() {
    let code_page_437 = "ëñçê·•○■←→↑↓►◄▲▼░▒█▄▀─│┌┐└┘├┤┬┴┼═║╔╗╚╝";
    for app in every_screen(Look { charset: Charset::Console, ..COLOUR }) {
        assert!(
            app.screen().chars().all(|c| c.is_ascii() || code_page_437.contains(c)),
            "{}",
            app.screen()
        );
    }
}

#[test]
fn the_terminals_own_theme_has_no_colour_that_may_be_its_background() {
    for cell in every_screen(COLOUR).iter().flat_map(|app| app.buffer().content) {
        let is_risky = matches!(
            cell.fg,
            Color::Black | Color::DarkGray | Color::Gray | Color::White | Color::Indexed(_)
        );
        assert!(!is_risky && cell.bg == Color::Reset, "{cell:?}");
    }
}

#[test]
fn the_dark_and_light_themes_paint_everything_themselves() {
    for theme in [Theme::Dark, Theme::Light] {
        for cell in
            every_screen(Look { theme, ..COLOUR }).iter().flat_map(|app| app.buffer().content)
        {
            assert!(
                matches!((cell.fg, cell.bg), (Color::Indexed(16..), Color::Indexed(16..))),
                "{cell:?}"
            );
            assert_ne!(cell.fg, cell.bg);
        }
    }
}

#[test]
fn one_esc_too_many_loses_no_training() {
    let trained = two_people().after("mt").settled();
    for keys in ["⎋m", "⎋⎋⎋5m", "sm", "m"] {
        assert_eq!(trained.clone().after(keys).screen(), trained.screen());
    }
}

#[test]
fn a_replay_does_not_praise_a_computer_that_beat_a_child() {
    let text = "[White \"Computer (hard)\"] [WhiteType \"program\"] [Black \"Mia\"]\n1. a1 a2 2. b1 b2 3. c1 1-0";
    let record = Reader::new(text.as_bytes()).next().unwrap().unwrap();
    let app = two_people()
        .showing(vec![Layer::Review(Box::new(ReviewScreen::from_the_start(record)))])
        .clicked(&["last"]);
    assert!(!app.shows("X wins! Good try, Mia!").screen().contains("Well done"));
}

#[test]
fn a_crowd_of_losing_moves_is_counted_and_not_marked() {
    let app = playing("gomoku").forced("h8 g8 i8 a1 j8 a15 k8").after("a").settled();
    let screen = app.shows("217 other moves").screen();
    assert!(screen.matches('L').count() < 5, "{screen}");
}
