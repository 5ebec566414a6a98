use insta::assert_snapshot;

use super::*;

const NAMED: [&str; 8] =
    ["classic", "misere", "4x4", "7x6k4", "15x3", "gomoku", "ultimate", "ultimate-majority"];

#[test]
fn snapshots() {
    for (variant, keys) in
        [("4x4", "⏎←⏎↑"), ("7x6k4", "⏎←⏎↑"), ("gomoku", "⏎←⏎↑"), ("ultimate", "5159554")]
    {
        assert_snapshot!(variant, playing(variant).after(keys).screen());
        assert_snapshot!(
            format!("{variant}-large"),
            playing(variant).sized(120, 36).after(keys).screen()
        );
    }
}

#[test]
fn every_variant_plays_to_its_end_by_mouse_at_every_size_that_holds_it() {
    for (variant, (width, height)) in
        NAMED.into_iter().flat_map(|name| [(80, 24), (50, 20), (200, 60)].map(|size| (name, size)))
    {
        let mut app = playing(variant).sized(width, height);
        let Some(layout) = GameLayout::new(app.window, app.series().game().variant()) else {
            assert!(width < 80, "{variant}");
            app.shows("Too small for this").clone().after("n").shows("Start");
            continue;
        };
        while let Some(cell) = app.series().game().position().legal_moves().iter().next() {
            app.send(Message::Click(layout.board.cell_area(cell).as_position()));
            assert_eq!(app.shows("q quit").series().game().moves().last(), Some(&cell));
        }
    }
}

#[test]
fn numbers_choose_a_board_and_then_a_cell_in_ultimate() {
    assert_eq!(playing("ultimate").after("531").moves(), "[f4, g1]");
    assert_eq!(playing("ultimate").after("5⎋19").moves(), "[c3]");
    playing("ultimate").after("53").shows("Go in the framed").shows("sends X");
    playing("ultimate").after("5159555").shows("That small board is").shows("O to move");
    playing("4x4").after("5").shows("press /").shows("X to move");
}

#[test]
fn help_gives_the_rules() {
    playing("misere").after("?").shows("loses!");
}

#[test]
fn a_draw_is_called_faultless_only_by_proof() {
    two_people().after("513746289a").settled().shows("Nobody made a mistake");
    let mut app = playing("4x4").forced("a1 b1 c1 d1 a2 b2 c2 d2 b3 a3 d3 c3 b4 a4 d4 c4");
    app.press("a");
    app.send(app.reply(true).unwrap());
    assert!(!app.shows("Draw!").screen().contains("Nobody"));
    app.settled().shows("Nobody made a mistake");
}
