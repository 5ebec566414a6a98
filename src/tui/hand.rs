//! The ways that a person picks a cell: its number, the cursor, a click, or its name after `/`.

use std::mem;

use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::control::Control;
use super::keys::{Direction, Key};
use super::outline::Part;
use super::request::Intent;
use super::spelling::is_column;
use super::theme;
use super::widgets::board::{BoardLayout, Cursor};
use super::widgets::field::{Edit, TextField};
use super::widgets::layout::FRAME_WIDTH;
use super::widgets::panel::Advice;
use crate::game::{Board, Cell, Position, Variant};
use crate::sentences::{self, say};
use crate::words::{Meant, Numbering, Vocabulary, parse_move};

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
    /// Why the last key did nothing.
    pub notice: Option<String>,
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
        Self {
            cursor: Cursor::at_start(position),
            notice: None,
            typing: None,
            is_disarmed: false,
            numbering,
        }
    }

    /// Gives the cell to play, if one has been picked.
    pub fn make(&mut self, gesture: Gesture, position: Board) -> Option<Cell> {
        self.try_to_make(gesture, position).unwrap_or_else(|notice| {
            self.notice = Some(notice);
            None
        })
    }

    fn try_to_make(&mut self, gesture: Gesture, position: Board) -> Result<Option<Cell>, String> {
        match gesture {
            Gesture::Number(_) if !has_numbers(position.variant()) => return Err(self.disarm()),
            Gesture::Number(number) => {
                if let Some(place) = self.numbering.place(number) {
                    return self.cursor.number(place, position).map_err(sentences::illegal_move);
                }
            }
            Gesture::Go(direction) => self.cursor.go(direction, position.variant()),
            Gesture::Click(cell) => return Ok(Some(cell)),
            Gesture::PlayAtCursor => {
                if mem::take(&mut self.is_disarmed) {
                    return Err(say!("hand-slash-or-enter"));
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
            Gesture::PlayTyped => return self.take_typed(position),
            Gesture::StopTyping => self.stop_typing(),
        }
        Ok(None)
    }

    /// The field stays open, since the move may be refused.
    fn take_typed(&mut self, position: Board) -> Result<Option<Cell>, String> {
        let field = self.typing.take().unwrap_or_default();
        if field.text().trim().is_empty() {
            return Ok(None);
        }
        self.typing = Some(TextField::default());

        match sentences::meant(field.text(), position.variant(), self.numbering) {
            Ok(Meant::Cell(cell)) => Ok(Some(cell)),
            Ok(Meant::Place(place)) => {
                self.cursor.number(place, position).map_err(sentences::illegal_move)
            }
            Err(why) => Err(sentences::not_a_move(&why)),
        }
    }

    /// After a digit on a board where digits don't play. It gives what to say.
    fn disarm(&mut self) -> String {
        self.is_disarmed = true;
        say!("hand-slash-first")
    }

    pub fn is_disarmed(&self) -> bool {
        self.is_disarmed
    }

    /// After a move in this cell has been taken.
    pub fn rest_on(&mut self, cell: Cell) {
        self.cursor = Cursor::at(cell);
        self.typing = None;
        self.is_disarmed = false;
    }

    pub fn start_on(&mut self, position: Board) {
        self.rest_on(Cursor::at_start(position).cell);
    }

    pub fn stop_typing(&mut self) {
        self.typing = None;
    }

    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    /// Puts the cursor on the cell that has been named without `/`.
    pub fn spell(&mut self, name: &str, variant: Variant) {
        let parsed = parse_move(name, variant, self.numbering, &Vocabulary::default());
        self.is_disarmed = parsed.is_err();
        self.notice = Some(match parsed {
            Ok(cell) => {
                self.cursor = Cursor::at(cell);
                say!("hand-press-enter-to-play", name)
            }
            Err(why) => sentences::not_a_move(&why),
        });
    }

    /// While a move is being typed, a key that belongs to it.
    pub fn typed<A: From<Gesture>>(&self, key: Key) -> Option<A> {
        if self.is_typing() { Edit::of(key).map(|edit| Gesture::Edit(edit).into()) } else { None }
    }

    pub fn field(&mut self) -> Option<&mut TextField> {
        self.typing.as_mut()
    }

    /// Puts the cursor on a cell that is too small for a finger to be sure of.
    pub fn aim(&mut self, cell: Cell) {
        self.rest_on(cell);
        self.notice = Some(say!("hand-tap-again-to-play", cell));
    }

    /// After a character that is no key.
    pub fn stray(&mut self, c: char, variant: Variant) {
        self.notice = Some(if is_column(c.to_ascii_lowercase(), variant) {
            say!("hand-now-the-row", letter = c.to_ascii_lowercase())
        } else if has_numbers(variant) {
            say!("hand-click-or-number")
        } else if c.is_ascii_digit() {
            self.disarm()
        } else {
            say!("hand-click-or-type")
        });
    }

    /// The move that is being typed and any notice, for a panel this wide. Often there is neither.
    pub fn advice(&self, variant: Variant, width: u16) -> Advice {
        let mut advice = Advice::new();
        if let Some(field) = &self.typing {
            let room = usize::from(width - FRAME_WIDTH)
                .saturating_sub(say!("hand-move", typed = "").width());
            advice.push((say!("hand-move", typed = field.shown(room)), theme::STRONG));
        }
        if let Some(notice) = &self.notice {
            advice.push((notice.clone(), theme::WARNING));
        } else if self.is_typing() && variant.is_three_by_three() {
            advice.push((say!("hand-examples-small"), theme::FAINT));
        } else if self.is_typing() {
            advice.push((say!("hand-examples-large"), theme::FAINT));
        }
        advice
    }
}

/// The numbers, the arrows and `/`. If `are_hinted`, the footer has the numbers where they play,
/// and otherwise `/`.
pub fn keys<A: Clone + From<Gesture>>(variant: Variant, are_hinted: bool) -> [Control<A>; 3] {
    [
        Control::numbers(|number| Gesture::Number(number).into())
            .help(say!("help-numbers"))
            .hint_if(are_hinted && has_numbers(variant), say!("hint-play")),
        Control::arrows(|direction| Gesture::Go(direction).into())
            .help(say!("help-move-the-cursor")),
        Control::keys(&[Key::Char('/')], Gesture::StartTyping.into())
            .help(say!("help-type-a-move"))
            .hint_if(are_hinted && !has_numbers(variant), say!("hint-type-a-move")),
    ]
}

/// While a move is being typed, all the keys are its own, and the screen keeps only its buttons.
pub fn while_typing<A: Clone + From<Gesture>>(usual: Vec<Control<A>>) -> Vec<Control<A>> {
    let mut controls = vec![
        Control::keys(&[Key::Enter], Gesture::PlayTyped.into())
            .help(say!("help-play-the-move-that-is-typed"))
            .hint(say!("hint-play")),
        Control::show_help(),
        Control::back(Gesture::StopTyping.into()).hint(say!("hint-cancel")),
    ];
    controls.extend(usual.into_iter().filter_map(Control::only_as_button));
    controls
}

pub fn make_clickable<A: From<Gesture>>(
    layout: &BoardLayout,
    position: Board,
    canvas: &mut Canvas<A>,
) {
    on_each_cell(layout, position, canvas, |cell| Gesture::Click(cell).into());
}

pub fn on_each_cell<A>(
    layout: &BoardLayout,
    position: Board,
    canvas: &mut Canvas<A>,
    action: impl Fn(Cell) -> A,
) {
    let variant = position.variant();
    let playable = position.legal_moves();
    for cell in variant.cells() {
        let mark = position.mark_at(cell);
        let part = Part::Cell { cell, variant, mark, is_playable: playable.contains(cell) };
        canvas.on_press(part, layout.cell_area(cell), Intent::Screen(action(cell)));
    }
}
