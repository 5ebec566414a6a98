//! What `kit` writes: one web page, to be printed. Every colour has its name, so it works in grey.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::game::{Board, Cell, Position, Value, Variant};
use crate::learn::kit::{Clues, Kit, distinct_moves};
use crate::sentences::say;

/// Michie's, in reading order, as kit.css names them.
const COLOURS: [&str; 9] =
    ["white", "lilac", "silver", "black", "gold", "green", "amber", "red", "pink"];

const GENERATOR: &str = "tictactoe kit";
/// Seven rows of three, which Letter has room for too.
const LABELS_A_PAGE: usize = 21;
/// Of each colour, for the rewards.
const SPARE_BEADS: u64 = 40;
const GAMES_A_ROW: usize = 10;
const ROWS_OF_GAMES: usize = 6;

pub fn kit(kit: &Kit) -> String {
    let numbered = Vec::from_iter((1..).zip(kit.boxes.iter().copied()));
    let page = html! {
        (DOCTYPE)
        html lang=(say!("language")) {
            head {
                meta charset="utf-8";
                meta name="generator" content=(GENERATOR);
                title { (say!("kit-title", matchboxes = kit.boxes.len())) }
                style { (PreEscaped(include_str!("kit.css"))) }
            }
            body {
                section { (instructions(kit)) }
                section { (shopping_list(kit)) }
                @for sheet in numbered.chunks(LABELS_A_PAGE) {
                    section.labels { @for &(number, board) in sheet { (label(kit, number, board)) } }
                }
                section { (tally_sheet()) }
            }
        }
    };
    page.into_string() + "\n"
}

fn instructions(kit: &Kit) -> Markup {
    let put_back = |value| say!("kit-put-back", beads = kit.settings.reward(value).unsigned_abs());
    let start = kit.opening.position();
    html! {
        h1 { (say!("kit-matchboxes-that-learn")) }
        p { i { (say!("kit-lesson")) } }
        figure { (picture(start, false)) figcaption { (say!("kit-every-game-starts-here")) } }
        p {
            (say!("kit-sides", mark = kit.seat, other = kit.seat.opponent())) " " (say!("kit-idea"))
        }
        p { (say!("kit-opening", mark = start.turn())) }
        h3 { (say!("kit-before-the-lesson")) }
        ol {
            li { (say!("kit-cut-out-the-labels")) }
            li { (say!("kit-fill-each-box-with-the-colours")) }
            li { (say!("kit-share-the-boxes-out")) }
        }
        h3 { (say!("kit-its-turn")) }
        ol {
            li {
                b { (say!("kit-find-the-box")) " " }
                (say!("kit-its-label-shows-the-position"))
            }
            li { b { (say!("kit-pick-a-bead")) " " } (say!("kit-shake-the-box")) }
            li {
                b { (say!("kit-make-the-move")) " " }
                (say!("kit-read-the-colour"))
            }
        }
        p {
            (say!("kit-blank-cells"))
        }
        h3 { (say!("kit-when-the-game-is-over")) }
        p { (say!("kit-rewards")) }
        table.rewards {
            tr { td { (say!("kit-the-machine-won")) } td { (put_back(Value::Win)) } }
            tr { td { (say!("kit-the-game-was-drawn")) } td { (put_back(Value::Draw)) } }
            tr { td { (say!("kit-the-machine-lost")) } td { (say!("kit-take-the-bead-away")) } }
        }
        h3 { (say!("to-talk-about")) }
        p {
            (say!("kit-open-the-first-box"))
        }
    }
}

fn shopping_list(kit: &Kit) -> Markup {
    let mut needed = Vec::new();
    for cell in Variant::CLASSIC.cells() {
        let beads = kit.beads_of(cell);
        if beads > 0 {
            needed.push((cell, beads));
        }
    }
    let in_boxes: u64 = needed.iter().map(|&(_, beads)| beads).sum();
    let spare = SPARE_BEADS * needed.len() as u64;
    html! {
        h2 { (say!("kit-what-to-buy")) }
        p { (say!("kit-shopping", matchboxes = kit.boxes.len())) }
        table {
            tr { th { (say!("kit-colour")) } th { (say!("kit-in-the-boxes")) } th { (say!("kit-spare")) } th { (say!("kit-to-buy")) } }
            @for &(cell, beads) in &needed {
                tr {
                    td { (bead(cell)) " " (colour(cell)) }
                    td { (beads) } td { (SPARE_BEADS) } td { b { (beads + SPARE_BEADS) } }
                }
            }
            tr { th { (say!("kit-all")) } th { (in_boxes) } th { (spare) } th { (in_boxes + spare) } }
        }
        h3 { (say!("kit-substitutes")) }
        p {
            (say!("kit-any-colours-will-do"))
        }
    }
}

fn label(kit: &Kit, number: usize, board: Board) -> Markup {
    let Clues { centre, x_corners, o_corners } = Clues::of(board);
    let marks = Variant::CLASSIC.cells().len() - board.legal_moves().len();
    html! {
        .label {
            (picture(board, true))
            div {
                b { (number) }
                i { (say!("kit-of-each", beads = kit.settings.beads_a_move(board))) }
                (say!("kit-marks", marks)) br;
                (say!("kit-centre", mark = centre.unwrap_or('–'))) br;
                (say!("kit-corners")) br;
                (say!("kit-corner-marks", x = x_corners, o = o_corners))
            }
        }
    }
}

fn picture(board: Board, has_beads: bool) -> Markup {
    html! {
        .board {
            @for cell in Variant::CLASSIC.cells() {
                @if let Some(mark) = board.mark_at(cell) {
                    span.mark { (mark) }
                } @else if has_beads && distinct_moves(board).contains(cell) {
                    span { (bead(cell)) (colour(cell)) }
                } @else {
                    span {}
                }
            }
        }
    }
}

fn colour(cell: Cell) -> String {
    say!("kit-bead-colour", place = cell.place_of_nine() + 1)
}

fn bead(cell: Cell) -> Markup {
    html! { span.bead.(COLOURS[cell.place_of_nine()]) {} }
}

fn tally_sheet() -> Markup {
    let stretches = Vec::from_iter(
        (0..ROWS_OF_GAMES).map(|row| row * GAMES_A_ROW + 1..=(row + 1) * GAMES_A_ROW),
    );
    html! {
        h2 { (say!("kit-tally-sheet")) }
        p { (say!("kit-tally-key")) }
        table.tally {
            thead { tr { th colspan=(GAMES_A_ROW) { (say!("kit-games")) } th { (say!("kit-won")) } th { (say!("kit-drawn")) } th { (say!("kit-lost")) } } }
            tbody { @for games in &stretches { tr { @for game in games.clone() { td { (game) } } td {} td {} td {} } } }
        }
        h3 { (say!("kit-is-it-learning")) }
        p { (say!("kit-shade-a-square")) }
        table.bars {
            @for lost in (1..=GAMES_A_ROW).rev() { tr { th { (lost) } @for _ in &stretches { td {} } } }
            tr { th { (say!("kit-games")) } @for games in &stretches { th { (games.start()) "–" (games.end()) } } }
        }
    }
}
