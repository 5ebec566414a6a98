//! The moments after a game: the line fills cell by cell and dances, and there is a show.

use std::f32::consts::TAU;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use ratatui::style::{Color, Modifier};

use crate::game::{Rng, Seed};
use crate::tui::theme::FESTIVE;

pub const FRAME: Duration = Duration::from_millis(40);
pub const LENGTH: Duration = Duration::from_millis(2600);
/// The seconds that the line takes to fill.
const FILLING: f32 = 0.4;
const SHAPES: [char; 4] = ['■', '*', '•', '+'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Celebration {
    pub elapsed: Duration,
    /// Each number gives another show.
    pub number: u32,
    /// A computer's win over a person gets none.
    pub has_show: bool,
}

/// A place on the stage, from 0 to 1 across and down.
#[derive(Clone, Copy)]
struct Spot {
    x: f32,
    y: f32,
}

impl Celebration {
    fn seconds(self) -> f32 {
        self.elapsed.as_secs_f32()
    }

    /// Whether the cell in this place of so many is filled yet.
    pub fn has_filled(self, place: usize, count: usize) -> bool {
        self.seconds() >= FILLING * place as f32 / count as f32
    }

    /// How many pixels the mark or letter in this place has jumped. They go in a wave.
    pub fn lift(self, place: usize) -> u16 {
        let phase = (2.0 * self.seconds() - 0.15 * place as f32).rem_euclid(1.0);
        u16::from(self.has_show && self.seconds() > FILLING && phase < 0.35)
    }

    /// The colour that is passing through the letter in this place.
    pub fn colour(self, place: usize) -> Option<Color> {
        let step = (8.0 * self.seconds()) as usize + FESTIVE.len() - place % FESTIVE.len();
        self.has_show.then_some(FESTIVE[step % FESTIVE.len()])
    }

    /// Fireworks, a shower or fountains, behind the marks.
    pub fn draw_show(self, stage: Rect, buffer: &mut Buffer) {
        if !self.has_show {
            return;
        }
        let rng = &mut Seed(self.number.into()).rng(0, 0);
        let pieces = (stage.area() / 3).clamp(60, 1500) as usize;
        for piece in 0..pieces {
            let time = self.seconds() - FILLING / 2.0;
            let (spot, colour) = match self.number % 3 {
                1 => (firework(piece, pieces, time), piece % ROCKETS.len()),
                2 => (shower(time, rng), piece),
                _ => (fountain(piece, time, rng), piece / 2),
            };
            let Some(Spot { x, y }) = spot else { continue };
            if !(0.0..1.0).contains(&x) || !(0.0..1.0).contains(&y) {
                continue;
            }
            let across = (x * f32::from(stage.width)) as u16;
            let down = (y * f32::from(stage.height)) as u16;
            let cell = &mut buffer[Point::new(stage.x + across, stage.y + down)];
            // Marks stay whole.
            if cell.symbol() != "▄"
                && !cell.symbol().starts_with(['X', 'O'])
                && !cell.modifier.contains(Modifier::REVERSED)
            {
                let shape = SHAPES[(piece / 7 + (6.0 * self.seconds()) as usize) % SHAPES.len()];
                cell.reset();
                cell.set_char(shape).set_fg(FESTIVE[colour % FESTIVE.len()]);
            }
        }
    }
}

/// Where each rocket bursts, in the order that they go up.
const ROCKETS: [Spot; 6] = [
    Spot { x: 0.5, y: 0.45 },
    Spot { x: 0.22, y: 0.28 },
    Spot { x: 0.78, y: 0.3 },
    Spot { x: 0.3, y: 0.68 },
    Spot { x: 0.72, y: 0.66 },
    Spot { x: 0.5, y: 0.3 },
];

/// From 0 to 1.
fn chance(rng: &mut Rng) -> f32 {
    rng.below(1000) as f32 / 1000.0
}

/// A spark of one of the rockets: it slows as it flies out, and sinks.
fn firework(piece: usize, pieces: usize, time: f32) -> Option<Spot> {
    let rocket = piece % ROCKETS.len();
    let angle = TAU * piece as f32 / pieces as f32;
    // One spark in three makes an inner ring.
    let reach = if (piece / ROCKETS.len()).is_multiple_of(3) { 0.14 } else { 0.26 };
    let age = time - 0.27 * rocket as f32;
    let radius = reach * (1.0 - (-4.0 * age).exp());
    let Spot { x, y } = ROCKETS[rocket];
    let spot = Spot { x: x + radius * angle.cos(), y: y + radius * angle.sin() + 0.12 * age * age };
    (0.0..1.0).contains(&age).then_some(spot)
}

/// A piece that sways down from the top.
fn shower(time: f32, rng: &mut Rng) -> Option<Spot> {
    let x = chance(rng);
    let age = time - 1.1 * chance(rng);
    let speed = 0.8 + 0.4 * chance(rng);
    let sway = 0.03 * (TAU * (age + x * 7.0)).sin();
    (age > 0.0).then_some(Spot { x: x + sway, y: speed * age })
}

/// A piece that is thrown from a lower corner, and falls back.
fn fountain(piece: usize, time: f32, rng: &mut Rng) -> Option<Spot> {
    let age = time - chance(rng);
    let inwards = (0.15 + 0.6 * chance(rng)) * age;
    let height = (2.2 + 0.9 * chance(rng)) * age - 2.4 * age * age;
    let x = if piece.is_multiple_of(2) { inwards } else { 1.0 - inwards };
    (age > 0.0).then_some(Spot { x, y: 1.0 - height })
}
