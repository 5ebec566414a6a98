//! The two themes that paint their own background, by WCAG's measure of contrast.

use ratatui::style::{Color, Style};

use super::*;
use crate::tui::theme;

type Vision = [[f64; 3]; 3];

const USUAL: Vision = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
/// Without red, green and blue cones, from Machado, Oliveira and Fernandes (2009).
const COLOUR_BLIND: [Vision; 3] = [
    [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
];

fn luminance(colour: Color, vision: Vision) -> f64 {
    let Color::Indexed(number @ 16..) = colour else {
        panic!("{colour:?} is the terminal's to choose")
    };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let channels = match number - 16 {
        grey @ 216.. => [8 + 10 * (grey - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6].map(level),
    };
    let linear = channels
        .map(|it| f64::from(it) / 255.0)
        .map(|it| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) });
    let weighed =
        |weights: [f64; 3], of: [f64; 3]| (0..3).map(|at| weights[at] * of[at]).sum::<f64>();
    weighed([0.2126, 0.7152, 0.0722], vision.map(|row| weighed(row, linear).clamp(0.0, 1.0)))
}

#[track_caller]
fn assert_legible(buffer: &Buffer) {
    for cell in &buffer.content {
        let contrast = |vision| {
            let [ink, paper] = [cell.fg, cell.bg].map(|colour| luminance(colour, vision) + 0.05);
            ink.max(paper) / ink.min(paper)
        };
        assert!(contrast(USUAL) >= 4.5, "{:.2} in {cell:?}", contrast(USUAL));
        assert!(COLOUR_BLIND.map(contrast).iter().all(|&it| it >= 3.0), "{cell:?}");
    }
}

#[test]
fn every_colour_can_be_read_on_the_paper_and_in_a_lit_cell() {
    use Color::{Cyan, Green, LightBlue, LightMagenta, LightRed, Magenta, Red, Reset, Yellow};
    let colours = [Reset, Red, LightRed, Yellow, Green, Cyan, LightBlue, Magenta, LightMagenta];
    let mut styles = Vec::from(colours.map(|colour| Style::new().fg(colour)));
    styles.extend([theme::FAINT, theme::faded(Mark::X), theme::faded(Mark::O)]);
    for theme in [Theme::Dark, Theme::Light] {
        for style in styles.iter().flat_map(|&style| [style, style.patch(theme::LIT)]) {
            let mut buffer = Buffer::empty(Rect::new(0, 0, 1, 1));
            buffer.set_style(buffer.area, style);
            theme::adapt(&mut buffer, Look { theme, ..COLOUR });
            assert_legible(&buffer);
        }
    }
}

#[test]
fn so_can_the_screens() {
    for keys in ["19t", "1259467a", "n", "s", "sw", "m 1", "mg", "pvv⏎tt", "pvvv⏎tt", "?"] {
        let app = two_people().after(keys).settled();
        for theme in [Theme::Dark, Theme::Light] {
            assert_legible(&app.clone().looking(Look { theme, ..COLOUR }).buffer());
        }
    }
}
