use insta::assert_snapshot;
use proptest::prelude::*;
use ratatui::style::Color;
use unicode_properties::UnicodeEmoji;

use super::*;
use crate::game::Variant;
use crate::game::testing::seeded;
use crate::tui::widgets::layout::is_too_small;

const STATUSES: [&str; 5] = ["X to move", "O to move", "X wins", "O wins", "Draw!"];

#[test]
fn snapshots() {
    for (width, height) in [(20, 10), (40, 30), (60, 18), (80, 24), (120, 36)] {
        // The tallest help reaches Ctrl-Z, which Windows lacks.
        if cfg!(windows) && height == 36 {
            continue;
        }
        let at = |keys| two_people().sized(width, height).after(keys).settled().screen();
        assert_snapshot!(
            format!("{width}x{height}"),
            ["5193←", "1259467", "19at", "?", "n↓"].map(at).join("\n")
        );
    }
}

#[test]
fn ascii() {
    let app =
        between("human:Zoë", "human:李明").looking(Look { charset: Charset::Ascii, ..COLOUR });
    assert_snapshot!(app.after("519").screen());
}

#[test]
fn long_wide_and_accented_names_fit() {
    let app = between(
        "human:Wolfeschlegelsteinhausenbergerdorff",
        "human:山田太郎と山田花子と山田次郎e\u{301}",
    );
    assert_snapshot!(app.after("142596").settled().screen());
}

#[test]
fn x_is_red_and_o_is_cyan() {
    let buffer = two_people().sized(20, 10).after("51").buffer();
    let colour = |mark| buffer.content.iter().find(|cell| cell.symbol() == mark).unwrap().fg;
    assert_eq!(["X", "O"].map(colour), [Color::Red, Color::Cyan]);
}

#[test]
fn a_window_that_is_too_small_gets_a_notice_and_keeps_the_game() {
    two_people().sized(19, 24).shows("Too small");
    let app = two_people().after("5").sized(10, 11);
    assert_eq!(
        app.shows("Too small").clone().after("1r").sized(480, 154).shows("O to move").board(),
        ".../.X./..."
    );
}

#[test]
fn a_tip_is_whole_in_the_smallest_window() {
    two_people().sized(20, 10).after("19t").settled().shows("at once.");
}

#[test]
fn every_size_shows_the_status_and_all_nine_numbers() {
    for (width, height) in (0..100).flat_map(|width| (0..42).map(move |height| (width, height))) {
        let app = two_people().sized(width, height);
        if !is_too_small(app.window) {
            app.shows("X to move").shows("q quit");
            // In the cells themselves, since "1-9" is elsewhere too.
            let board = GameLayout::new(app.window, Variant::CLASSIC).unwrap().board;
            let buffer = app.buffer();
            for (number, cell) in (1..=9).zip(Variant::CLASSIC.cells()) {
                let mut points = board.cell_area(cell).positions();
                assert!(
                    points.any(|it| buffer[it].symbol() == number.to_string()),
                    "{}",
                    app.screen()
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_screen_keeps_the_promises_of_its_look(
        keys in "[1-9←↓⏎uywta]{0,16}", width in 20..130u16, height in 10..50u16, colour: bool, ascii: bool,
    ) {
        let look = Look { colour, charset: if ascii { Charset::Ascii } else { Charset::Unicode }, ..COLOUR };
        let app = between("human:Zoë", "human").looking(look).sized(width, height).after(&keys).settled();
        let screen = app.screen();
        prop_assert_eq!(STATUSES.iter().filter(|status| screen.contains(**status)).count(), 1);
        prop_assert!(screen.chars().all(|c| c.is_ascii() || !(ascii || c.is_emoji_char())));
        for cell in app.buffer().content {
            prop_assert!(cell.bg == Color::Reset && (colour || cell.fg == Color::Reset));
        }
    }
}
