//! What has to be written to turn one frame into the next.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

/// The cells to write, with their places. Rows that `shown` lacks are blank.
///
/// ratatui's diff measures every cell, which would be half of a redraw's work. So it is given only
/// the part of each row that differs.
pub fn changes<'a>(shown: &[Cell], frame: &'a Buffer) -> Vec<(u16, u16, &'a Cell)> {
    let width = usize::from(frame.area.width).max(1);
    let blank = vec![Cell::EMPTY; width];
    let mut old_rows = shown.chunks(width);
    let mut changes = Vec::new();
    for (y, new) in (0..).zip(frame.content.chunks(width)) {
        let old = old_rows.next().unwrap_or(&blank);
        let differs = |&x: &usize| !look_alike(&old[x], &new[x]);
        let Some(first) = (0..width).find(differs) else { continue };
        let last = (first..width).rfind(differs).unwrap_or(first);
        // One more at each end, since a character may be two cells wide.
        let part = first.saturating_sub(1)..width.min(last + 2);
        let area = Rect::new(part.start as u16, y, part.len() as u16, 1);
        let [old, new] = [old, new].map(|row| Buffer { area, content: row[part.clone()].to_vec() });
        changes.extend(old.diff_iter(&new).map(|(x, y, _)| (x, y, &frame[(x, y)])));
    }
    changes
}

/// It is quicker than `==`, which compares fields that no view sets.
fn look_alike(one: &Cell, other: &Cell) -> bool {
    (one.fg, one.bg, one.modifier) == (other.fg, other.bg, other.modifier)
        && one.symbol().bytes().eq(other.symbol().bytes())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::style::Style;

    use super::*;

    fn frame(rows: &[(String, bool)]) -> Buffer {
        let mut frame = Buffer::empty(Rect::new(0, 0, 6, 8));
        for (y, (text, is_reversed)) in (0..).zip(rows) {
            let style = if *is_reversed { Style::new().reversed() } else { Style::new() };
            frame.set_string(0, y, text, style);
        }
        frame
    }

    proptest! {
        #![proptest_config(crate::game::testing::seeded())]

        #[test]
        fn they_are_those_of_ratatuis_own_diff(
            frames in prop::array::uniform2(prop::collection::vec(("[a 李]{0,6}", any::<bool>()), 0..=8)),
        ) {
            let [old, new] = frames.map(|rows| frame(&rows));
            prop_assert_eq!(changes(&old.content, &new), old.diff(&new));
            prop_assert_eq!(changes(&[], &new), frame(&[]).diff(&new));
        }
    }
}
