//! The interface's state, and how a message changes it. There is no input or output here.

use std::time::Duration;

use ratatui::layout::{Position as Point, Size};

use super::keymap::{self, Action, Direction, Key};
use super::layout::{self, Layout};
use super::play::Play;
use crate::exit::Exit;
use crate::look::Look;
use crate::series::Series;

#[derive(Clone, Debug)]
pub enum Message {
    Key(Key),
    Click(Point),
    Resized,
    Tick,
    Stop(Exit),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Quit(Exit),
    Suspend,
    Repaint,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    pub scroll: usize,
}

#[derive(Clone, Debug)]
pub struct App {
    pub play: Play,
    pub help: Option<Help>,
    pub look: Look,
    /// The window's size when it was last drawn, which is what a click aims at.
    pub size: Size,
}

impl App {
    pub fn new(series: Series, look: Look) -> Self {
        Self { play: Play::new(series, look.numbering), help: None, look, size: Size::default() }
    }

    /// How soon a `Tick` is wanted, if anything is moving.
    pub fn tick(&self) -> Option<Duration> {
        self.play.tick()
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        match message {
            Message::Stop(exit) => return vec![Effect::Quit(exit)],
            Message::Key(key) => {
                return keymap::action(keymap::PLAY, key)
                    .map_or_else(Vec::new, |action| self.act(action));
            }
            Message::Click(point) => self.click(point),
            Message::Tick => self.play.animate(),
            Message::Resized => {}
        }
        Vec::new()
    }

    fn act(&mut self, action: Action) -> Vec<Effect> {
        match (action, &mut self.help) {
            (Action::Quit, _) => return vec![Effect::Quit(Exit::Success)],
            (Action::Interrupt, _) => return vec![Effect::Quit(Exit::CTRL_C)],
            (Action::Suspend, _) => return vec![Effect::Suspend],
            (Action::Repaint, _) => return vec![Effect::Repaint],
            // Nobody can see what a key would do.
            _ if layout::is_too_small(self.size) => {}
            (Action::Help, None) => self.help = Some(Help::default()),
            (Action::Help | Action::Close | Action::Select, Some(_)) => self.help = None,
            (Action::Go(direction), Some(help)) => {
                let last = super::help::Page::new(self.size).last_scroll();
                help.scroll = match direction {
                    Direction::Down | Direction::Right => (help.scroll + 1).min(last),
                    Direction::Up | Direction::Left => help.scroll.min(last).saturating_sub(1),
                };
            }
            (_, Some(_)) => {}
            (_, None) => self.play.act(action),
        }
        Vec::new()
    }

    fn click(&mut self, point: Point) {
        if self.help.take().is_none()
            && let Some(layout) = Layout::new(self.size, self.play.series.game().variant())
            && let Some(cell) = layout.board.cell_at(point)
        {
            self.play.try_move(cell);
        }
    }
}
