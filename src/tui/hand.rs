//! The ways that a person picks a cell: its number, the cursor, a click, or its name after `/`.

use std::mem;

use super::bindings::Binding;
use super::keys::{Direction, Key};
use super::screen::{Canvas, Intent};
use super::spelling::is_column;
use super::theme;
use super::widgets::board::{BoardLayout, Cursor};
use super::widgets::field::{Edit, TextField};
use super::widgets::layout::FRAME_WIDTH;
use super::widgets::panel::Advice;
use crate::game::{Board, Cell, Position, Variant};
use crate::words::{Numbering, parse_move, sentence};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Number(u8),
    Go(Direction),
    Click(Cell),
    PlayAtCursor,
    StartTyping,
    Edit(Edit),
    PlayTyped,
    StopTyping,
}

impl Gesture {
    /// Whether it is one that a double click or a bouncing key must not make twice.
    pub fn ignores_repeats(self) -> bool {
        matches!(self, Self::Click(_) | Self::PlayAtCursor)
    }
}

#[derive(Clone, Debug)]
pub struct Hand {
    pub cursor: Cursor,
    typing: Option<TextField>,
    /// Something that names no cell has been typed, so the Enter that follows it must do nothing.
    is_disarmed: bool,
    numbering: Numbering,
}

/// Whether the number keys play.
pub fn has_numbers(variant: Variant) -> bool {
    variant.is_three_by_three() || variant.is_ultimate()
}

impl Hand {
    pub fn new(position: Board, numbering: Numbering) -> Self {
        Self { cursor: Cursor::at_start(position), typing: None, is_disarmed: false, numbering }
    }

    /// Gives the cell to play, if one has been picked, or else why the gesture did nothing.
    pub fn make(&mut self, gesture: Gesture, position: Board) -> Result<Option<Cell>, String> {
        match gesture {
            Gesture::Number(_) if !has_numbers(position.variant()) => return Err(self.disarm()),
            Gesture::Number(number) => {
                if let Some(place) = self.numbering.place(number) {
                    return self.cursor.number(place, position);
                }
            }
            Gesture::Go(direction) => self.cursor.go(direction, position.variant()),
            Gesture::Click(cell) => return Ok(Some(cell)),
            Gesture::PlayAtCursor => {
                if mem::take(&mut self.is_disarmed) {
                    return Err("To type a move, press / first. Or press Enter again.".into());
                }
                return Ok(Some(self.cursor.cell));
            }
            Gesture::StartTyping => {
                self.typing = Some(TextField::default());
                self.is_disarmed = false;
            }
            Gesture::Edit(edit) => {
                if let Some(field) = &mut self.typing {
                    field.edit(edit);
                }
            }
            Gesture::PlayTyped => return self.take_typed(position.variant()),
            Gesture::StopTyping => self.stop_typing(),
        }
        Ok(None)
    }

    /// The field stays open, since the move may be refused.
    fn take_typed(&mut self, variant: Variant) -> Result<Option<Cell>, String> {
        let field = self.typing.take().unwrap_or_default();
        if field.text().trim().is_empty() {
            return Ok(None);
        }
        self.typing = Some(TextField::default());
        parse_move(field.text(), variant, self.numbering).map(Some).map_err(sentence)
    }

    /// After a digit on a board where digits don't play. It gives what to say.
    fn disarm(&mut self) -> String {
        self.is_disarmed = true;
        "To type a move, press / first.".into()
    }

    pub fn is_disarmed(&self) -> bool {
        self.is_disarmed
    }

    /// After a move in this cell has been taken.
    pub fn rest_on(&mut self, cell: Cell) {
        *self = Self { cursor: Cursor::at(cell), typing: None, is_disarmed: false, ..*self };
    }

    pub fn start_on(&mut self, position: Board) {
        *self = Self::new(position, self.numbering);
    }

    pub fn stop_typing(&mut self) {
        self.typing = None;
    }

    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    /// Puts the cursor on the cell that has been named without `/`, and gives what to say.
    pub fn spell(&mut self, name: &str, variant: Variant) -> String {
        let parsed = parse_move(name, variant, self.numbering);
        self.is_disarmed = parsed.is_err();
        match parsed {
            Ok(cell) => self.cursor = Cursor::at(cell),
            Err(why) => return sentence(why),
        }
        format!("Press Enter to play {name}.")
    }

    /// While a move is being typed, a key that belongs to it.
    pub fn typed<A: From<Gesture>>(&self, key: Key) -> Option<A> {
        if self.is_typing() { Edit::of(key).map(|edit| Gesture::Edit(edit).into()) } else { None }
    }

    pub fn paste(&mut self, text: &str) {
        if let Some(field) = &mut self.typing {
            field.paste(text);
        }
    }

    /// What to say of a character that is no key.
    pub fn stray(&mut self, c: char, variant: Variant) -> String {
        if is_column(c.to_ascii_lowercase(), variant) {
            format!("Now the row's number, as in {}2.", c.to_ascii_lowercase())
        } else if has_numbers(variant) {
            "Click a cell, or press a number from 1 to 9.".into()
        } else if c.is_ascii_digit() {
            self.disarm()
        } else {
            "Click a cell, or press / to type its name.".into()
        }
    }

    /// The move that is being typed and any notice, for a panel this wide. Often there is neither.
    pub fn advice(&self, notice: Option<&String>, variant: Variant, width: u16) -> Advice {
        let mut advice = Advice::new();
        if let Some(field) = &self.typing {
            let room = usize::from(width - FRAME_WIDTH) - "Move: ".len();
            advice.push((format!("Move: {}", field.shown(room)), theme::STRONG));
        }
        if let Some(notice) = notice {
            advice.push((notice.clone(), theme::WARNING));
        } else if self.is_typing() && variant.is_three_by_three() {
            advice.push(("Such as b2, or top left.".into(), theme::FAINT));
        } else if self.is_typing() {
            advice.push(("Such as c2, or 2,3.".into(), theme::FAINT));
        }
        advice
    }
}

/// The numbers, the arrows and `/`. If `are_hinted`, the footer has the numbers where they play,
/// and otherwise `/`.
pub fn keys<A: Clone + From<Gesture>>(variant: Variant, are_hinted: bool) -> [Binding<A>; 3] {
    [
        Binding::numbers(|number| Gesture::Number(number).into())
            .help("Play a cell that shows its number")
            .hint_if(are_hinted && has_numbers(variant), "play"),
        Binding::arrows(|direction| Gesture::Go(direction).into()).help("Move the cursor"),
        Binding::keys(&[Key::Char('/')], Gesture::StartTyping.into())
            .help("Type a move, such as b2")
            .hint_if(are_hinted && !has_numbers(variant), "type a move"),
    ]
}

/// All the keys, while a move is being typed.
pub fn typing_keys<A: Clone + From<Gesture>>() -> Vec<Binding<A>> {
    vec![
        Binding::keys(&[Key::Enter], Gesture::PlayTyped.into())
            .help("Play the move that is typed")
            .hint("play"),
        Binding::show_help(),
        Binding::back(Gesture::StopTyping.into()).hint("cancel"),
    ]
}

pub fn make_clickable<A: From<Gesture>>(
    layout: &BoardLayout,
    variant: Variant,
    canvas: &mut Canvas<A>,
) {
    for cell in variant.cells() {
        canvas.on_click(layout.cell_area(cell), Intent::Screen(Gesture::Click(cell).into()));
    }
}
