//! What `kit` writes: one web page, to be printed. Every colour has its name, so it works in grey.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::game::{Board, Cell, Position, Value, Variant};
use crate::learn::kit::{COLOURS, Clues, Kit, distinct_moves};
use crate::words::count;

const GENERATOR: &str = "tictactoe kit";
/// Seven rows of three, which Letter has room for too.
const LABELS_A_PAGE: usize = 21;
/// Of each colour, for the rewards.
const SPARE_BEADS: u64 = 40;
const GAMES_A_ROW: usize = 10;
const ROWS_OF_GAMES: usize = 6;

pub fn page(kit: &Kit) -> String {
    let numbered = Vec::from_iter((1..).zip(kit.boxes.iter().copied()));
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="generator" content=(GENERATOR);
                title { "A machine of " (count(kit.boxes.len() as u64, "matchbox")) }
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
    let put_back = |value| {
        let beads = count(kit.settings.reward(value).unsigned_abs().into(), "bead");
        format!("Put the bead back, with {beads} more of that colour")
    };
    let start = kit.opening.position();
    html! {
        h1 { "Matchboxes that learn" }
        figure { (picture(start, false)) figcaption { "Every game starts here" } }
        p {
            "These boxes play tic-tac-toe as " (kit.seat) ", and the class plays " (kit.seat.opponent()) ". "
            "Nothing in them knows how to play. Each box stands for a position, and each colour of bead for a move. "
            "Donald Michie built the first such machine, and called it MENACE."
        }
        p { "Every game starts from the board on the right, with " (start.turn()) " to move." }
        h3 { "Before the lesson" }
        ol {
            li { "Cut out the labels, and stick one on each matchbox." }
            li { "Fill each box with the colours on its label. The label says how many of each." }
            li { "Share the boxes out, or lay them in order. Draw a large board where all can see it." }
        }
        h3 { "When it is the machine's turn" }
        ol {
            li {
                b { "Find the box. " }
                "Its label shows the position, perhaps turned round or as in a mirror. "
                "To find it quickly, go by the number of marks, then the centre, and then the corners."
            }
            li { b { "Pick a bead. " } "Shake the box, and take one without looking. Lay it on top of the box." }
            li {
                b { "Make the move. " }
                "The label shows that colour's cell. "
                "Turn or flip it in the same way, and mark that cell on the large board."
            }
        }
        p {
            "A blank cell on a label is a mirror image of a coloured one, so it needs no beads. "
            "A last empty cell needs no box. If a box is empty, fill it again as its label says."
        }
        h3 { "When the game is over" }
        p { "Do this for each box that has a bead on top, and then fill in the tally sheet." }
        table.rewards {
            tr { td { "The machine won" } td { (put_back(Value::Win)) } }
            tr { td { "The game was drawn" } td { (put_back(Value::Draw)) } }
            tr { td { "The machine lost" } td { "Take the bead away" } }
        }
        h3 { "To talk about" }
        p {
            "Open the first box after every ten games. Which colours are left? "
            "Who told it which moves are good? Can you find a game that it still loses?"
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
        h2 { "What to buy" }
        p { (count(kit.boxes.len() as u64, "matchbox")) ", or cups or envelopes; glue; and these beads." }
        table {
            tr { th { "Colour" } th { "In the boxes" } th { "Spare" } th { "To buy" } }
            @for &(cell, beads) in &needed {
                tr {
                    td { (bead(cell)) " " (colour(cell)) }
                    td { (beads) } td { (SPARE_BEADS) } td { b { (beads + SPARE_BEADS) } }
                }
            }
            tr { th { "All" } th { (in_boxes) } th { (spare) } th { (in_boxes + spare) } }
        }
        h3 { "If you can't get these" }
        p {
            "Any colours will do, and so will sweets, buttons or slips of paper. "
            "They must all feel the same. The spare ones are for the rewards."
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
                i { (kit.settings.beads_a_move(board)) " of each" }
                (count(marks as u64, "mark")) br;
                "Centre: " (centre.unwrap_or('–')) br;
                "Corners:" br;
                (x_corners) " X, " (o_corners) " O"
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

fn colour(cell: Cell) -> &'static str {
    COLOURS[cell.place_of_nine()]
}

fn bead(cell: Cell) -> Markup {
    html! { span.bead.(colour(cell)) {} }
}

fn tally_sheet() -> Markup {
    let stretches = Vec::from_iter(
        (0..ROWS_OF_GAMES).map(|row| row * GAMES_A_ROW + 1..=(row + 1) * GAMES_A_ROW),
    );
    html! {
        h2 { "Tally sheet" }
        p { "Write W if the machine won, D if the game was drawn, and L if it lost." }
        table.tally {
            thead { tr { th colspan=(GAMES_A_ROW) { "Games" } th { "Won" } th { "Drawn" } th { "Lost" } } }
            tbody { @for games in &stretches { tr { @for game in games.clone() { td { (game) } } td {} td {} td {} } } }
        }
        h3 { "Is it learning?" }
        p { "Shade a square for each game that the machine lost." }
        table.bars {
            @for lost in (1..=GAMES_A_ROW).rev() { tr { th { (lost) } @for _ in &stretches { td {} } } }
            tr { th { "Games" } @for games in &stretches { th { (games.start()) "–" (games.end()) } } }
        }
    }
}
