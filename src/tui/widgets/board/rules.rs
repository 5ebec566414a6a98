//! The lines of an empty board.

use ratatui::buffer::Buffer;

use super::layout::{BoardLayout, Ruling};
use crate::game::Cell;
use crate::tui::theme;

const CROSSINGS: [[char; 3]; 3] = [['╭', '┬', '╮'], ['├', '┼', '┤'], ['╰', '┴', '╯']];

pub fn draw_rules(layout: &BoardLayout, buffer: &mut Buffer) {
    let inner = layout.inner();
    // All but a ruled board have a rule around them too, so their first ones are at the very edge.
    let (area, block, offset) = match layout.ruling {
        Ruling::Dotted if layout.has_crossings() => (layout.lattice(), layout.mesh(), 0),
        Ruling::Dotted => return,
        Ruling::Ruled => (inner, layout.cell, 1),
        Ruling::Nested => (inner, layout.board_area(Cell::at(0, 0)).as_size(), 0),
    };
    let edge = |at: u16, length: u16| usize::from(at > 0) + usize::from(at + 1 == length);
    let is_rule = |at: u16, pitch: u16| (at + offset).is_multiple_of(pitch + 1);
    let columns = Vec::from_iter((0..area.width).filter(|&x| is_rule(x, block.width)));
    let mut draw = |x, y, rule| {
        buffer[(area.x + x, area.y + y)].set_char(rule).set_style(theme::FAINT);
    };
    for y in 0..area.height {
        let is_across = is_rule(y, block.height);
        if is_across {
            for x in 0..area.width {
                draw(x, y, '─');
            }
        }
        for &x in &columns {
            let crossing = CROSSINGS[edge(y, area.height)][edge(x, area.width)];
            draw(x, y, if is_across { crossing } else { '│' });
        }
    }
}
