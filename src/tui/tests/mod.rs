mod computer;
mod lab;
mod monkey;
mod screens;
mod update;
mod variants;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use unicode_width::UnicodeWidthStr;

use super::app::{App, Layer, Message};
use super::keys::{Direction, Key};
use super::screen::Effect;
use super::screens::Play;
use crate::game::{ByMark, Mark, Position, Seed};
use crate::players::{Answer, NEVER};
use crate::sitting::{Agents, Command, Learners, Series, Setup, Sitting};
use crate::store::Store;
use crate::words::Look;

const COLOUR: Look =
    Look { colour: true, mouse: true, ascii: false, numbering: crate::words::Numbering::Reading };

fn setup(x: &str, o: &str) -> Setup {
    Setup { players: ByMark::new(x.parse().unwrap(), o.parse().unwrap()), ..Setup::default() }
}

fn app(setup: Setup) -> App {
    let sitting = Sitting::start(setup, Seed(1), None).unwrap();
    App::new(Play::new(sitting, COLOUR.numbering), COLOUR).sized(80, 24)
}

fn between(x: &str, o: &str) -> App {
    app(setup(x, o))
}

fn two_people() -> App {
    between("human:Ada", "human:Ben")
}

impl App {
    fn sized(mut self, width: u16, height: u16) -> Self {
        self.window = Size::new(width, height);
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
        while let Some(reply) = self.reply(false) {
            self.update(reply);
        }
        self
    }

    /// What the app is waiting for. In a hurry, searches stop at once and a computer takes any cell.
    fn reply(&self, hurried: bool) -> Option<Message> {
        let store = Store::at("no such folder");
        if let Some(question) = self.sitting().question() {
            let answer = if hurried {
                Answer::or_resign(self.series().game().position().legal_moves().iter().next())
            } else {
                Agents::new(Learners::new(store)).answer(&question, NEVER)
            };
            return Some(Message::Answered(Box::new(question), answer));
        }
        match self.task() {
            Some(task) => Some(Message::Reply(task.run(&store, &|| hurried))),
            None => self.tick().map(|_| Message::Tick),
        }
    }

    /// Has whoever is to move play each of these cells, a computer too.
    fn forced(mut self, names: &str) -> Self {
        for name in names.split(' ') {
            let cell = name.parse().unwrap();
            self.play.apply(match self.sitting().question() {
                Some(question) => Command::Answer(Box::new(question), Answer::Move(cell)),
                None => Command::Play(cell),
            });
        }
        self
    }

    fn series(&self) -> &Series {
        self.sitting().series()
    }

    fn board(&self) -> String {
        self.series().game().position().to_string()
    }

    fn score(&self) -> [u32; 3] {
        let series = self.series();
        [series.seat(Mark::X).wins(), series.seat(Mark::O).wins(), series.draws()]
    }

    fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.window.width, self.window.height));
        self.draw(&mut buffer);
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
        buffer.content.chunks(self.window.width.max(1).into()).map(row).collect()
    }

    /// Asserts that the screen holds these words.
    #[track_caller]
    fn shows(&self, words: &str) -> &Self {
        assert!(self.screen().contains(words), "no {words:?} in\n{}", self.screen());
        self
    }
}
