//! What `tree --plain` prints: the top of a game tree, with blanks to fill in, and a page of answers.

use std::mem;

use maud::{DOCTYPE, html};

use crate::coach::tree::{Knowledge, Method, Search, children};
use crate::game::{Board, Cell, Position};
use crate::sentences::{self, say};
use crate::words::padded;

/// Only whole levels are printed. The empty board's first three have 82 positions.
const MOST_POSITIONS: usize = 100;
const COLUMN: usize = 8;
const BLANK: &str = "______";
const ANSWERS_IN_A_ROW: usize = 6;
const TEXT_WIDTH: usize = 72;
/// A printer starts a new page there.
const FORM_FEED: char = '\x0c';
const STYLE: &str =
    "pre { font-size: 11pt; break-inside: avoid } section + section { break-before: page }";

/// A position, with the number that the sheet gives it.
struct Numbered {
    number: usize,
    path: Vec<Cell>,
}

/// As a web page, to print.
pub fn worksheet_page(root: Board) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(say!("language")) {
            head {
                meta charset="utf-8";
                title { (say!("worksheet-title")) }
                style { (STYLE) }
            }
            body {
                @for parts in pages(root) {
                    section { @for part in parts { pre { (part) } } }
                }
            }
        }
    };
    page.into_string()
}

/// Of the tree from this position.
pub fn worksheet(root: Board) -> String {
    pages(root).map(|parts| parts.join("\n\n")).join(&format!("\n{FORM_FEED}\n"))
}

/// The parts of the pupils' page, and of the teacher's.
fn pages(root: Board) -> [Vec<String>; 2] {
    let search = &Search::new(root, Method::Minimax);
    let levels = levels(search);
    let value = |it: &Numbered| match search.knowledge(&it.path, search.last_step()) {
        Knowledge::Worth(worth) => sentences::value_for_x(worth.at_least),
        _ => String::new(),
    };
    let mut parts = vec![
        say!("worksheet-title"),
        filled(&say!("worksheet-lesson")),
        say!("worksheet-name") + " " + &BLANK.repeat(5),
        filled(&say!("worksheet-task")),
    ];
    let mut answers = Vec::new();
    let mut parents: &[Numbered] = &[];
    for (depth, level) in levels.iter().enumerate() {
        for family in level.chunk_by(|one, other| one.path[..depth - 1] == other.path[..depth - 1])
        {
            let mut columns = Vec::new();
            for member in family {
                let board = search.board_at(&member.path);
                let is_given = board.outcome().is_some() || depth + 1 == levels.len();
                if !is_given {
                    answers.push(format!(
                        "{:>2} {}",
                        member.number,
                        padded(&value(member), BLANK.len())
                    ));
                }
                let result = if is_given { value(member) } else { BLANK.to_owned() };
                columns.push(column(member.number, board, &result));
            }
            let parent = parents.iter().find(|parent| family[0].path.starts_with(&parent.path));
            let heading = match parent {
                Some(Numbered { number, path }) => {
                    say!("worksheet-from", number, mark = search.board_at(path).turn())
                }
                None => say!("worksheet-the-start"),
            };
            parts.push(format!("{heading}\n\n{}", side_by_side(&columns)));
        }
        parents = level;
    }
    let printed: usize = levels.iter().map(Vec::len).sum();
    if printed < search.positions() {
        parts.push(filled(&say!("worksheet-only-the-top", printed)));
    }
    let questions =
        [say!("to-talk-about"), say!("worksheet-question-1"), say!("worksheet-question-2")];
    parts.push(questions.map(|question| filled(&question)).join("\n"));
    [parts, page_of_answers(&answers, search)]
}

fn page_of_answers(answers: &[String], search: &Search) -> Vec<String> {
    let mut rows = vec![say!("worksheet-answers")];
    for row in answers.chunks(ANSWERS_IN_A_ROW) {
        rows.push(row.join("   ").trim_end().to_owned());
    }
    let counts = say!(
        "worksheet-counts",
        all = sentences::grouped(search.positions()),
        with_cuts = sentences::grouped(Search::new(search.root, Method::AlphaBeta).positions())
    );
    vec![rows.join("\n"), filled(&counts)]
}

fn filled(text: &str) -> String {
    textwrap::fill(text, TEXT_WIDTH)
}

fn levels(search: &Search) -> Vec<Vec<Numbered>> {
    let mut levels = Vec::new();
    let mut paths: Vec<Vec<Cell>> = vec![Vec::new()];
    let mut numbered = 0;
    while !paths.is_empty() && numbered + paths.len() <= MOST_POSITIONS {
        let mut level = Vec::new();
        for path in mem::take(&mut paths) {
            for (cell, _) in children(search.board_at(&path)) {
                paths.push([&path[..], &[cell]].concat());
            }
            numbered += 1;
            level.push(Numbered { number: numbered, path });
        }
        levels.push(level);
    }
    levels
}

fn column(number: usize, board: Board, result: &str) -> Vec<String> {
    let mut lines = vec![format!("({number})")];
    for row in board.to_string().split('/') {
        lines.push(Vec::from_iter(row.chars().map(String::from)).join(" "));
    }
    lines.push(result.to_owned());
    lines
}

fn side_by_side(columns: &[Vec<String>]) -> String {
    let line = |row: usize| {
        let text: String = columns.iter().map(|column| padded(&column[row], COLUMN)).collect();
        format!("  {}", text.trim_end())
    };
    Vec::from_iter((0..columns[0].len()).map(line)).join("\n")
}
