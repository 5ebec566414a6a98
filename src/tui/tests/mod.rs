mod computer;
mod lab;
mod monkey;
mod screens;
mod update;
mod variants;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use unicode_width::UnicodeWidthStr;

use super::app::{App, Effect, Message};
use super::keymap::{Direction, Key};
use super::play::Play;
use super::task::Study;
use super::view;
use crate::game::{ByMark, Mark, Seed};
use crate::sitting::{Agents, Series, Setup};
use crate::store::Store;
use crate::words::Look;

const COLOUR: Look =
    Look { colour: true, mouse: true, ascii: false, numbering: crate::words::Numbering::Reading };

fn between(x: &str, o: &str) -> App {
    let players = ByMark::new(x.parse().unwrap(), o.parse().unwrap());
    App::new(
        Play::new(Series::new(Setup { players, ..Setup::default() }, Seed(1)), COLOUR.numbering),
        COLOUR,
    )
    .sized(80, 24)
}

fn two_people() -> App {
    between("human:Ada", "human:Ben")
}

impl App {
    fn sized(mut self, width: u16, height: u16) -> Self {
        self.size = Size::new(width, height);
        self
    }

    /// Presses each character as a key. Arrows, `⏎`, `⌫` and `⎋` stand for theirs.
    fn press(&mut self, keys: &str) -> Vec<Effect> {
        let key = |c| match c {
            '←' => Key::Arrow(Direction::Left),
            '↓' => Key::Arrow(Direction::Down),
            '↑' => Key::Arrow(Direction::Up),
            '→' => Key::Arrow(Direction::Right),
            '⏎' => Key::Enter,
            '⌫' => Key::Backspace,
            '⎋' => Key::Esc,
            c => Key::Char(c),
        };
        keys.chars().flat_map(|c| self.update(Message::Key(key(c)))).collect()
    }

    fn after(mut self, keys: &str) -> Self {
        self.press(keys);
        self
    }

    /// Lets the computer move, the coach study and any animation finish.
    fn settled(mut self) -> Self {
        while let Some(reply) = self.reply(&|| false) {
            self.update(reply);
        }
        self
    }

    fn reply(&self, hurried: &dyn Fn() -> bool) -> Option<Message> {
        let thought = |task: super::task::Think| {
            Some(Message::Thought(
                Box::new(task.clone()),
                task.run(&mut Agents::new(Store::at("no such folder")), hurried),
            ))
        };
        let studied = |game| Message::Studied(Box::new(Study::new(game, hurried)));
        let work = self
            .play
            .wanted_move()
            .and_then(thought)
            .or_else(|| self.play.wanted_study().map(studied));
        work.or(self.tick().map(|_| Message::Tick))
    }

    fn board(&self) -> String {
        self.play.series.game.position().to_string()
    }

    fn score(&self) -> [u32; 3] {
        let series = &self.play.series;
        [series.seats[Mark::X].wins, series.seats[Mark::O].wins, series.draws]
    }

    fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.width, self.size.height));
        view::draw(self, &mut buffer);
        buffer
    }

    fn screen(&self) -> String {
        let buffer = self.buffer();
        let row = |cells: &[ratatui::buffer::Cell]| {
            let mut line = String::new();
            for (column, cell) in cells.iter().enumerate() {
                if line.width() <= column {
                    line += cell.symbol();
                }
            }
            line.trim_end().to_owned() + "\n"
        };
        buffer.content.chunks(self.size.width.max(1).into()).map(row).collect()
    }

    /// Asserts that the screen holds these words.
    #[track_caller]
    fn shows(&self, words: &str) -> &Self {
        assert!(self.screen().contains(words), "no {words:?} in\n{}", self.screen());
        self
    }
}
