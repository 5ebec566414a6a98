mod comeback;
mod computer;
mod contrast;
mod friend;
mod games;
mod hands;
mod lab;
mod languages;
mod menu;
mod monkey;
mod screens;
mod tree;
mod update;
mod variants;

use std::cell::Cell;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Modifier;
use unicode_width::UnicodeWidthStr;

use super::app::{App, Message};
use super::keys::{Direction, Key};
use super::layer::Layer;
use super::request::Effect;
use super::screens::Play;
use super::task::Save;
use super::widgets::layout::GameLayout;
use crate::game::{ByMark, Mark, Position, Seed};
use crate::host::event_loop::work;
use crate::host::store::Store;
use crate::host::{Agents, Learners, NEVER, Saver};
use crate::players::Answer;
use crate::sitting::{Choices, Command, Series, Setup, Sitting};
use crate::words::{Charset, Look, Numbering, Theme};

const COLOUR: Look = Look {
    colour: true,
    theme: Theme::Terminal,
    charset: Charset::Unicode,
    numbering: Numbering::Reading,
    mouse: true,
    own_theme: Theme::Terminal,
    is_still: false,
    describes: false,
};

/// Long enough that no press is a repeat, and that the pause after a game is over.
const A_WHILE: Duration = Duration::from_millis(1100);

thread_local! {
    static CLOCK: Cell<Instant> = Cell::new(Instant::now());
}

fn setup(x: &str, o: &str) -> Setup {
    Setup { players: ByMark::new(x.parse().unwrap(), o.parse().unwrap()), ..Setup::default() }
}

fn app(setup: Setup) -> App {
    let sitting = Sitting::start(setup, Seed(1)).unwrap();
    App::new(Play::new(sitting, COLOUR.numbering), Choices::default(), COLOUR).sized(80, 24)
}

fn between(x: &str, o: &str) -> App {
    app(setup(x, o))
}

fn playing(variant: &str) -> App {
    app(Setup { variant: variant.parse().unwrap(), ..setup("human:Ada", "human:Ben") })
}

/// The program's next start, after this app has played.
fn next_day(earlier: &App, setup: Setup) -> App {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    let saver = Saver::new(&store);
    for effect in earlier.clone().press("uy") {
        if let Effect::Save(Save::Sitting(job)) = effect {
            saver.run(&job);
        }
    }
    let mut sitting = Sitting::start(setup, Seed(1)).unwrap();
    sitting.take_saved_games(saver.load_saved_games(), sitting.revision());
    App::new(Play::new(sitting, COLOUR.numbering), Choices::default(), COLOUR).sized(80, 24)
}

fn two_people() -> App {
    between("human:Ada", "human:Ben")
}

impl App {
    fn send(&mut self, message: Message) -> Vec<Effect> {
        self.send_after(A_WHILE, message)
    }

    fn send_after(&mut self, pause: Duration, message: Message) -> Vec<Effect> {
        CLOCK.set(CLOCK.get() + pause);
        self.update(message, CLOCK.get())
    }

    fn looking(mut self, look: Look) -> Self {
        self.look = look;
        self
    }

    /// A click on the last place where these words are.
    #[track_caller]
    fn click_on(&self, words: &str) -> Message {
        let screen = self.shows(words).screen();
        let before = &screen[..screen.rfind(words).unwrap()];
        let x = before.rsplit('\n').next().unwrap().width();
        Message::Click((x as u16, before.matches('\n').count() as u16).into())
    }

    /// Clicks on each of these words, or on the cell that one names.
    #[track_caller]
    fn clicked(mut self, targets: &[&str]) -> Self {
        for target in targets {
            let click = match target.parse() {
                Ok(cell) => Message::Click(self.cell_area(cell).as_position()),
                Err(_) => self.click_on(target),
            };
            self.send(click);
        }
        self
    }

    fn cell_area(&self, cell: crate::game::Cell) -> Rect {
        GameLayout::new(self.window, self.series().game().variant()).unwrap().board.cell_area(cell)
    }

    fn moves(&self) -> String {
        format!("{:?}", self.series().game().moves())
    }

    fn sized(mut self, width: u16, height: u16) -> Self {
        self.window = Size::new(width, height);
        self
    }

    /// Presses each character as a key. Arrows, `⏎`, `⇥`, `⌫` and `⎋` stand for theirs.
    fn press(&mut self, keys: &str) -> Vec<Effect> {
        let key = |c| match c {
            '←' => Key::Arrow(Direction::Left),
            '↓' => Key::Arrow(Direction::Down),
            '↑' => Key::Arrow(Direction::Up),
            '→' => Key::Arrow(Direction::Right),
            '⏎' => Key::Enter,
            '⇥' => Key::Tab,
            '⌫' => Key::Backspace,
            '⎋' => Key::Esc,
            c => Key::Char(c),
        };
        keys.chars().flat_map(|c| self.send(Message::Key(key(c)))).collect()
    }

    fn after(mut self, keys: &str) -> Self {
        self.press(keys);
        self
    }

    /// Lets the computer move, the coach study and any animation finish.
    fn settled(mut self) -> Self {
        while let Some(reply) = self.reply(false) {
            self.send(reply);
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
                Agents::new(Learners::new(store), Default::default()).answer(&question, NEVER)
            };
            return Some(Message::Answered(Box::new(question), answer));
        }
        match self.task() {
            Some(task) => Some(Message::Reply(work::run(task, &store, &|| hurried))),
            None => self.tick().map(|_| Message::Tick),
        }
    }

    /// Has whoever is to move play each of these cells, a computer too.
    fn forced(mut self, names: &str) -> Self {
        for name in names.split(' ') {
            let cell = name.parse().unwrap();
            let command = match self.sitting().question() {
                Some(question) => Command::Answer(Box::new(question), Answer::Move(cell)),
                None => Command::Play(cell),
            };
            self.play.apply(command, CLOCK.get());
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

    /// Reverse video is written as the blocks that it looks like.
    fn screen(&self) -> String {
        let buffer = self.buffer();
        let row = |cells: &[ratatui::buffer::Cell]| {
            let mut line = String::new();
            for (column, cell) in cells.iter().enumerate() {
                if line.width() <= column {
                    let is_reversed = cell.modifier.contains(Modifier::REVERSED)
                        && !cell.modifier.contains(Modifier::BOLD);
                    line += match cell.symbol() {
                        " " if is_reversed && !self.look.is_ascii() => "█",
                        "▄" if is_reversed => "▀",
                        symbol => symbol,
                    };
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
