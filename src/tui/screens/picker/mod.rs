//! Who has one side: a name that was typed before, a new one, or a computer.

mod keys;
mod view;

use ratatui::layout::Size;

use super::menu::offers::{self, Opponent};
use crate::game::Mark;
use crate::players::Player;
use crate::sentences::say;
use crate::sitting::{Choice, Choices};
use crate::tui::canvas::Canvas;
use crate::tui::control::Control;
use crate::tui::keys::{Direction, Key};
use crate::tui::request::Request;
use crate::tui::screen::{Context, Interactive, Screen};
use crate::tui::task::Reply;
use crate::tui::widgets::field::{Edit, TextField};
use crate::tui::widgets::header::Heading;
use crate::tui::widgets::ring::neighbour;
use crate::words::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    Pick(usize),
    Correct(usize),
    Remove(usize),
    Edit(Edit),
    FinishTyping,
    StopTyping,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Row {
    Player(Player),
    NewName,
    PutBack(Name),
    More,
}

/// A name that is being typed.
#[derive(Clone, Debug, Default)]
struct Typing {
    field: TextField,
    /// The name that it corrects, if it is not a new one.
    replaces: Option<Name>,
}

#[derive(Clone, Debug)]
pub struct Picker {
    mark: Mark,
    current: Player,
    choices: Choices,
    /// The last name to be removed.
    removed: Option<Name>,
    shows_computers: bool,
    row: usize,
    typing: Option<Typing>,
}

impl Picker {
    pub fn new(mark: Mark, current: Player, mut choices: Choices) -> Self {
        if let Player::Human(Some(name)) = &current {
            choices.apply(&Choice::AddName(name.clone()));
        }
        let shows_computers = !current.is_person();
        let mut picker =
            Self { mark, current, choices, removed: None, shows_computers, row: 0, typing: None };
        // Whoever has no name is most likely here to get one.
        if picker.current != Player::default() {
            let current = Row::Player(picker.current.clone());
            picker.row = picker.rows().iter().position(|row| *row == current).unwrap_or(0);
        }
        picker
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::NewName];
        rows.extend(
            self.choices.names.iter().map(|name| Row::Player(Player::Human(Some(name.clone())))),
        );
        rows.extend(self.removed.clone().map(Row::PutBack));
        rows.push(Row::Player(Player::default()));
        if self.shows_computers {
            let opponents = offers::opponents();
            let all = opponents.usual.iter().chain(&opponents.rare).filter_map(Opponent::player);
            rows.extend(all.filter(|player| !player.is_person()).cloned().map(Row::Player));
        } else {
            rows.push(Row::More);
        }
        rows
    }

    fn name_at(&self, row: usize) -> Option<Name> {
        match self.rows().get(row) {
            Some(Row::Player(Player::Human(name))) => name.clone(),
            _ => None,
        }
    }

    fn pick(&mut self, row: usize) -> Vec<Request> {
        self.row = row;
        match self.rows().swap_remove(row) {
            Row::Player(player) => return vec![Request::Close, Request::Seat(self.mark, player)],
            Row::NewName => self.typing = Some(Typing::default()),
            Row::PutBack(name) => {
                self.removed = None;
                return vec![Request::Remember(Choice::AddName(name))];
            }
            Row::More => self.shows_computers = true,
        }
        Vec::new()
    }

    fn finish_typing(&mut self) -> Vec<Request> {
        let Some(Typing { field, replaces }) = self.typing.take() else { return Vec::new() };
        let Some(name) = Name::new(field.text()) else { return Vec::new() };
        match replaces {
            Some(wrong) => vec![Request::Remember(Choice::CorrectName { wrong, right: name })],
            None => match self.choices.spelling_of(&name) {
                Some(known) => vec![
                    Request::Close,
                    Request::Seat(self.mark, Player::Human(Some(known.clone()))),
                ],
                None => vec![
                    Request::Remember(Choice::AddName(name.clone())),
                    Request::Close,
                    Request::SeatNewName(self.mark, name),
                ],
            },
        }
    }
}

impl Interactive for Picker {
    type Action = Action;

    fn controls(&self, _: Size) -> Vec<Control<Action>> {
        keys::controls(self)
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        match action {
            Action::Go(direction) => {
                self.row = neighbour(self.row, self.rows().len(), direction.is_forwards())
            }
            // The second click of two lands on whatever has just appeared there.
            Action::Pick(_) | Action::Correct(_) | Action::Remove(_) | Action::FinishTyping
                if context.is_repeat => {}
            Action::Pick(row) => return self.pick(row),
            Action::Correct(row) => {
                if let Some(name) = self.name_at(row) {
                    self.row = row;
                    self.typing = Some(Typing {
                        field: TextField::new(name.to_string()),
                        replaces: Some(name),
                    });
                }
            }
            Action::Remove(row) => {
                if let Some(name) = self.name_at(row) {
                    self.removed = Some(name.clone());
                    return vec![Request::Remember(Choice::RemoveName(name))];
                }
            }
            Action::Edit(edit) => self.typing.get_or_insert_default().field.edit(edit),
            Action::FinishTyping => return self.finish_typing(),
            Action::StopTyping => self.typing = None,
        }
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }

    /// A letter is already the start of a new name.
    fn typed(&self, key: Key) -> Option<Action> {
        let starts_a_name = matches!(key, Key::Char(c) if c.is_alphanumeric());
        if self.typing.is_some() || starts_a_name { Edit::of(key).map(Action::Edit) } else { None }
    }
}

impl Screen for Picker {
    fn heading(&self) -> Option<Heading> {
        None
    }

    fn about(&self) -> String {
        say!("picker-about")
    }

    fn field(&mut self) -> Option<&mut TextField> {
        self.typing.as_mut().map(|typing| &mut typing.field)
    }

    fn paste(&mut self, text: &str) {
        self.typing.get_or_insert_default().field.paste(text);
    }

    fn receive(&mut self, reply: &Reply) {
        let Reply::Chosen(choice) = reply else { return };
        self.choices.apply(choice);
        let is_current = |name: &Name| self.current == Player::Human(Some(name.clone()));
        match choice {
            Choice::CorrectName { wrong, right } if is_current(wrong) => {
                self.current = Player::Human(Some(right.clone()))
            }
            Choice::RemoveName(name) if is_current(name) => self.current = Player::default(),
            _ => {}
        }
        self.row = self.row.min(self.rows().len() - 1);
    }
}
