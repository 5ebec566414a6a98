//! The messages of st3p, the simple tic-tac-toe protocol.

use std::time::Duration;

use crate::game::{Board, Cell, Grid, Mark, Position, Variant};

/// Keeps a count such as `999999_` from taking memory.
const LONGEST_ROW: usize = 255;

/// Some engines know only version 1, so that is used wherever it can say the rules.
pub fn version_for(variant: Variant) -> u8 {
    if variant.columns() == variant.rows() && variant.line_length() == variant.rows() {
        1
    } else {
        2
    }
}

pub fn greeting(version: u8) -> String {
    format!("st3p version {version}")
}

/// A line's words, in lower case and one space apart.
pub fn tidy(line: &str) -> String {
    Vec::from_iter(line.split_whitespace()).join(" ").to_lowercase()
}

/// The request for a move. Boards are square, so others are padded with unplayable cells.
pub fn request(board: Board, time: Duration) -> String {
    let variant = board.variant();
    let side = variant.columns().max(variant.rows());
    let symbol = |cell| match board.mark_at(cell) {
        Some(Mark::X) => 'x',
        Some(Mark::O) => 'o',
        None if variant.contains(cell) => '_',
        None => '.',
    };
    let row = |row| {
        let symbols = Vec::from_iter((0..side).map(|column| symbol(Cell::at(column, row))));
        let run = |run: &[char]| {
            if run.len() > 1 { format!("{}{}", run.len(), run[0]) } else { run[0].to_string() }
        };
        symbols.chunk_by(PartialEq::eq).map(run).collect::<String>()
    };
    let (rows, turn) =
        (Vec::from_iter((0..side).map(row)).join("/"), board.turn().to_string().to_lowercase());
    let length = if version_for(variant) == 2 {
        format!(" win-length {}", variant.line_length())
    } else {
        String::new()
    };
    format!("move {rows} {turn} time ms:{}{length}\n", time.as_millis())
}

/// A request for a move, as an engine reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    rows: Vec<Vec<u8>>,
    turn: u8,
    line_length: usize,
    /// How long this move may take.
    pub time: Option<Duration>,
}

impl Request {
    /// Reads the tidy words after `move`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let rows: Vec<_> = words.next()?.split('/').map(parse_row).collect::<Option<_>>()?;
        let &[turn @ (b'x' | b'o')] = words.next()?.as_bytes() else { return None };
        let mut request = Self { line_length: rows.len(), rows, turn, time: None };
        while let Some((option, value)) = words.next().zip(words.next()) {
            let time = || value.strip_prefix("ms:")?.parse().ok().map(Duration::from_millis);
            match option {
                "time" => request.time = Some(time()?),
                // Enough for a long game, however it goes.
                "time-remaining" => request.time = request.time.or(Some(time()? / 20)),
                "win-length" => request.line_length = value.parse().ok()?,
                _ => {}
            }
        }
        Some(request)
    }

    /// The position, if it is one of ours. Whoever moved first counts as X.
    pub fn board(&self) -> Option<Board> {
        let playable =
            |row: &[u8]| row.iter().rposition(|&symbol| symbol != b'.').map_or(0, |last| last + 1);
        let mut rows = Vec::from_iter(self.rows.iter().map(|row| &row[..playable(row)]));
        while rows.pop_if(|row| row.is_empty()).is_some() {}
        let variant =
            format!("{}x{}k{}", rows.first()?.len(), rows.len(), self.line_length).parse().ok()?;
        let mover =
            Mark::after(rows.concat().iter().filter(|symbol| symbol.is_ascii_alphabetic()).count());
        let symbol = |&symbol: &u8| match symbol {
            b'_' => ".".to_owned(),
            b'.' => "#".to_owned(),
            _ => if symbol == self.turn { mover } else { mover.opponent() }.to_string(),
        };
        let diagram =
            Vec::from_iter(rows.iter().map(|row| row.iter().map(symbol).collect::<String>()))
                .join("/");
        Grid::parse(variant, &diagram)
            .ok()
            .map(Board::Grid)
            .filter(|board| board.outcome().is_none())
    }

    /// The name of some empty cell, for a position that is none of ours.
    pub fn any_move(&self) -> Option<String> {
        let in_row = |(row, symbols): (usize, &Vec<u8>)| {
            let (letter, _) = ('a'..='z').zip(symbols).find(|&(_, &symbol)| symbol == b'_')?;
            Some(format!("{letter}{}", row + 1))
        };
        self.rows.iter().enumerate().find_map(in_row)
    }
}

fn parse_row(text: &str) -> Option<Vec<u8>> {
    let mut row = Vec::new();
    for run in text.split_inclusive(['x', 'o', '_', '.']) {
        let count = run.strip_suffix(['x', 'o', '_', '.'])?;
        let count: u8 = if count.is_empty() { 1 } else { count.parse().ok()? };
        row.extend(run.as_bytes()[run.len() - 1..].repeat(count.into()));
    }
    (row.len() <= LONGEST_ROW).then_some(row)
}
