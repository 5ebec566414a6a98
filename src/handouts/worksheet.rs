//! What `tree --plain` prints: the top of a game tree, with blanks to fill in, and the answers.

use std::mem;

use maud::{DOCTYPE, html};

use crate::coach::tree::{Knowledge, Method, Search, children};
use crate::game::{Board, Cell, Position};
use crate::sentences::{self, say};

/// Only whole levels are printed. The empty board's first three have 82 positions.
const MOST_POSITIONS: usize = 100;
const COLUMN: usize = 8;
const BLANK: &str = "______";
const ANSWERS_IN_A_ROW: usize = 6;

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
                style { "h1 { font-family: sans-serif } pre { font-size: 11pt; break-inside: avoid }" }
            }
            body {
                h1 { (say!("worksheet-title")) }
                @for part in worksheet(root).split("\n\n") { pre { (part) } }
            }
        }
    };
    page.into_string()
}

/// Of the tree from this position.
pub fn worksheet(root: Board) -> String {
    let search = &Search::new(root, Method::Minimax);
    let with_cuts = Search::new(root, Method::AlphaBeta);
    let levels = levels(search);
    let value = |it: &Numbered| match search.knowledge(&it.path, search.last_step()) {
        Knowledge::Worth(worth) => sentences::value_for_x(worth.at_least),
        _ => String::new(),
    };
    let mut parts = vec![say!("worksheet-task")];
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
                    answers.push(format!("{:>2} {:6}", member.number, value(member)));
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
    let mut counts = say!(
        "worksheet-counts",
        all = sentences::grouped(search.positions()),
        with_cuts = sentences::grouped(with_cuts.positions())
    );
    if printed < search.positions() {
        counts += &format!("\n{}", say!("worksheet-only-the-top", printed));
    }
    parts.push(counts);
    if !answers.is_empty() {
        let rows =
            answers.chunks(ANSWERS_IN_A_ROW).map(|row| row.join("   ").trim_end().to_owned());
        parts.push(format!("{}\n{}", say!("worksheet-answers"), Vec::from_iter(rows).join("\n")));
    }
    parts.join("\n\n")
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
        let text: String =
            columns.iter().map(|column| format!("{:COLUMN$}", column[row])).collect();
        format!("  {}", text.trim_end())
    };
    Vec::from_iter((0..columns[0].len()).map(line)).join("\n")
}
