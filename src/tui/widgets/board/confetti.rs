//! A burst of confetti from the winning line.

use ratatui::buffer::Buffer;
use ratatui::layout::Position as Point;
use ratatui::style::Color;

use super::BoardLayout;
use crate::game::Cells;

const PIECES: u8 = 60;
const SHAPES: [char; 3] = ['*', '+', '·'];
const COLOURS: [Color; 5] = [Color::Red, Color::Yellow, Color::Green, Color::Cyan, Color::Magenta];
/// The cosine and sine of the golden angle. Turning by it again and again spreads directions evenly.
const TURN: (f32, f32) = (-0.737_369, 0.675_490);

pub fn draw(frame: u8, from: Cells, layout: &BoardLayout, buffer: &mut Buffer) {
    let time = f32::from(frame + 1) * f32::from(layout.area.height) / 20.0;
    let (mut across, mut down) = (1.0, 0.0);
    for (piece, cell) in (0..PIECES).zip(from.iter().cycle()) {
        let start = layout.cell_area(cell);
        (across, down) = (across * TURN.0 - down * TURN.1, across * TURN.1 + down * TURN.0);
        let distance = time * (0.5 + f32::from(piece % 7) / 6.0);
        let fall = time * f32::from(frame) / 25.0;
        let x = f32::from(start.x + start.width / 2) + 2.0 * across * distance;
        let y = f32::from(start.y + start.height / 2) + down * distance + fall;
        let point = Point::new(x as u16, y as u16);
        let is_clear =
            layout.cell_at(point).is_some_and(|cell| start.height > 1 || !from.contains(cell));
        if x >= 0.0 && y >= 0.0 && is_clear && buffer[point].symbol() == " " {
            let piece = usize::from(piece);
            buffer[point]
                .set_char(SHAPES[piece / 5 % SHAPES.len()])
                .set_fg(COLOURS[piece % COLOURS.len()]);
        }
    }
}
