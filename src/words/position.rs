//! A position, as people and other programs write it.

use std::iter;

use super::ascii_form;
use crate::game::{Grid, ParseGridError, Variant};

/// Keeps a row of large counts from taking memory.
const LONGEST_ROW: usize = 255;

/// Reads rows that are joined by `/`, on separate lines or run together. An empty cell is `.`, `_`
/// or `-`, and a count may come before a symbol.
pub fn parse_position(text: &str, variant: Variant) -> Result<Grid, ParseGridError> {
    let text: String = text.chars().map(ascii_form).collect();
    let text = text.replace(['_', '-'], ".");
    let columns = usize::from(variant.columns());
    let mut rows: Vec<Vec<char>> = if text.contains('/') {
        text.split('/').map(|row| symbols(row, columns)).collect()
    } else {
        text.lines().map(|row| symbols(row, columns)).filter(|row| !row.is_empty()).collect()
    };
    if let [all] = &rows[..]
        && all.len() == variant.cells().len()
    {
        rows = all.chunks(columns).map(Vec::from).collect();
    }
    let rows = Vec::from_iter(rows.iter().map(String::from_iter));
    Grid::parse(variant, &rows.join("/"))
}

/// A row's symbols. One that can't be read stays as it is, so that the refusal can name its flaw.
fn symbols(row: &str, columns: usize) -> Vec<char> {
    let row: String = row.split_whitespace().collect();
    let written = Vec::from_iter(row.chars());
    match expand_runs(&row) {
        // In `X0.` the digit is more likely a slip than a count.
        Some(expanded) if expanded.len() == columns || written.len() != columns => expanded,
        _ => written,
    }
}

/// Each symbol of a row as often as the count before it says: `2_x` is `__x`.
pub fn expand_runs(row: &str) -> Option<Vec<char>> {
    let mut symbols = Vec::new();
    let mut digits = String::new();
    for c in row.chars() {
        if c.is_ascii_digit() {
            digits.push(c);
            continue;
        }
        let count: u8 = if digits.is_empty() { 1 } else { digits.parse().ok()? };
        digits.clear();
        symbols.extend(iter::repeat_n(c, count.into()));
        if symbols.len() > LONGEST_ROW {
            return None;
        }
    }
    if digits.is_empty() { Some(symbols) } else { None }
}
