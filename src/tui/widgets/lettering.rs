//! Big letters and digits, for banners, the score and a friend's code.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{art, parts};
use crate::sentences::say;
use crate::words::Look;

/// In pixels, at a scale of 1.
pub const HEIGHT: u16 = 5;
/// What stands for a win, and for a draw, where their words can't be drawn.
pub const CUP: &str = "★";
pub const EVEN: &str = "X=O";
const GAP: &str = ". . . . .";

/// A character's rows of pixels, with a space between them.
fn picture(c: char) -> Option<&'static str> {
    Some(match c {
        'A' => ".##. #..# #### #..# #..#",
        'B' => "###. #..# ###. #..# ###.",
        'C' => ".### #... #... #... .###",
        'D' => "###. #..# #..# #..# ###.",
        'E' => "#### #... ###. #... ####",
        'F' => "#### #... ###. #... #...",
        'G' => ".### #... #.## #..# .###",
        'H' => "#..# #..# #### #..# #..#",
        'I' => "# # # # #",
        'J' => "...# ...# ...# #..# .##.",
        'K' => "#..# #.#. ##.. #.#. #..#",
        'L' => "#... #... #... #... ####",
        'M' => "#...# ##.## #.#.# #...# #...#",
        'N' => "#..# ##.# #.## #..# #..#",
        'O' => ".###. #...# #...# #...# .###.",
        'P' => "###. #..# ###. #... #...",
        'Q' => ".##.. #..#. #..#. #.##. .##.#",
        'R' => "###. #..# ###. #.#. #..#",
        'S' => ".### #... .##. ...# ###.",
        'T' => "##### ..#.. ..#.. ..#.. ..#..",
        'U' => "#..# #..# #..# #..# .##.",
        'V' => "#...# #...# #...# .#.#. ..#..",
        'W' => "#...# #...# #.#.# #.#.# .#.#.",
        'X' => "#...# .#.#. ..#.. .#.#. #...#",
        'Y' => "#...# .#.#. ..#.. ..#.. ..#..",
        'Z' => "##### ...#. ..#.. .#... #####",
        'o' => "... ... ### #.# ###",
        'f' => ".## .#. ### .#. .#.",
        '%' => "##..# ##.#. ..#.. .#.## #..##",
        '+' => "... .#. ### .#. ...",
        '-' => "... ... ### ... ...",
        '_' => ".... .... .... .... ####",
        '=' => "... ### ... ### ...",
        '?' => "### ..# .## ... .#.",
        ',' | '.' => ". . . . #",
        '/' => "..# ..# .#. #.. #..",
        '→' => "...#.. ....#. ###### ....#. ...#..",
        '★' => "######### #.#####.# .#######. ...###... ..#####..",
        '!' => "# # # . #",
        '0' => "### #.# #.# #.# ###",
        '1' => ".#. ##. .#. .#. ###",
        '2' => "### ..# ### #.. ###",
        '3' => "### ..# .## ..# ###",
        '4' => "#.# #.# ### ..# ..#",
        '5' => "### #.. ### ..# ###",
        '6' => "### #.. ### #.# ###",
        '7' => "### ..# ..# ..# ..#",
        '8' => "### #.# ### #.# ###",
        '9' => "### #.# ### ..# ###",
        ' ' | '\u{a0}' => GAP,
        _ => return None,
    })
}

/// The words, if they can be drawn in so many columns, and else the picture.
pub fn or_picture(words: String, instead: &str, columns: u16) -> String {
    let has_letters = words.chars().all(|c| picture(c).is_some());
    if has_letters && width(&words) <= columns { words } else { instead.to_owned() }
}

/// Such as "3 of 12".
pub fn share(part: &str, whole: &str) -> String {
    or_picture(say!("share", part, whole), &format!("{part}/{whole}"), u16::MAX)
}

fn width_of(c: char) -> u16 {
    picture(c).unwrap_or(GAP).find(' ').unwrap_or(0) as u16
}

/// In pixels, at a scale of 1.
pub fn width(text: &str) -> u16 {
    text.chars().map(|c| width_of(c) + 1).sum::<u16>().saturating_sub(1)
}

/// The largest scale at which the text fits. It is 0 if none does.
pub fn scale_for(text: &str, area: Rect) -> u16 {
    (area.width / width(text).max(1)).min(2 * area.height / HEIGHT)
}

/// How one letter is drawn.
pub struct Letter {
    pub style: Style,
    /// How many pixels it is above its place.
    pub lift: u16,
}

/// Draws the text in the middle of an area. `letter` is given each one's place in the text.
pub fn draw(
    text: &str,
    scale: u16,
    area: Rect,
    buffer: &mut Buffer,
    letter: impl Fn(usize) -> Letter,
) {
    let mut x = area.x + area.width.saturating_sub(scale * width(text)) / 2;
    let resting = (2 * area.height).saturating_sub(scale * HEIGHT).div_ceil(2);
    for (place, c) in text.chars().enumerate() {
        let Letter { style, lift } = letter(place);
        let top = resting.saturating_sub(lift);
        let rows: Vec<&[u8]> = picture(c).unwrap_or(GAP).split(' ').map(str::as_bytes).collect();
        let own = Rect { x, width: scale * width_of(c), ..area };
        art::paint(own, style, buffer, |x, y| {
            let row = y.checked_sub(top).and_then(|y| rows.get(usize::from(y / scale)));
            row.is_some_and(|row| row[usize::from(x / scale)] == b'#')
        });
        x = own.right() + scale;
    }
}

/// Draws the text as large as fits, which may be only as plain letters.
pub fn fill(text: &str, style: Style, area: Rect, look: Look, buffer: &mut Buffer) {
    // ASCII has no half blocks, so each pixel needs a whole row.
    let scale = if look.is_ascii() { scale_for(text, area) / 2 * 2 } else { scale_for(text, area) };
    if scale > 0 {
        draw(text, scale, area, buffer, |_| Letter { style, lift: 0 });
    } else if !area.is_empty() {
        parts::centred(Span::styled(text, style.bold()), area, 0, buffer);
    }
}
