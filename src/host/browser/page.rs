//! The twin of the event loop.

use std::collections::HashSet;
use std::mem;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect, Size};
use serde::Deserialize;
use web_time::Instant;

use super::address::Address;
use super::folder::{Files, Folder};
use super::frame::{self, Field, Frame, Instruction, Rgb};
use super::input::{Input, Trouble, key_of};
use super::json;
use super::letters::{CellGrid, Window};
use super::pointer::{Touch, point_on};
use super::workers::{WorkResult, Workers};
use crate::game::{Cell, Game, Seed};
use crate::handouts;
use crate::sentences::{self, Narrator, say};
use crate::sitting::{Choices, Climb, Sitting};
use crate::tui::{App, Direction, Effect, Key, Message, Outline, PageEffect, Play, Save, Task};
use crate::words::{Language, Look, Theme};

#[cfg(feature = "page")]
use wasm_bindgen::prelude::wasm_bindgen;

/// A notice outlasts the keys and taps that come this soon after it.
const READING_TIME: Duration = Duration::from_secs(4);

#[derive(Deserialize)]
struct Start {
    address: Vec<(String, String)>,
    query: Vec<(String, String)>,
    /// Those that the browser prefers, such as `pt-BR`.
    languages: Vec<String>,
    seed: u64,
    window: Window,
    files: Files,
}

/// What waits for the files.
enum FileJob {
    Save(Save),
    Award(Climb),
    Backup,
    Restore { name: String, text: String },
}

/// The game in one tab.
#[cfg_attr(feature = "page", wasm_bindgen)]
pub struct Page {
    app: App,
    address: Address,
    window: Window,
    grid: CellGrid,
    shown: Buffer,
    outline: Outline,
    narrator: Narrator,
    /// What it last had to tell.
    latest_moves: Option<String>,
    /// The cell that the last tap has pointed at.
    aimed: Option<Cell>,
    notice: Option<(String, Instant)>,
    /// Each warning is told once.
    told: HashSet<String>,
    /// As it was last seen.
    folder: Folder,
    file_jobs: Vec<FileJob>,
    workers: Workers,
    instructions: Vec<Instruction>,
}

#[cfg_attr(feature = "page", wasm_bindgen)]
impl Page {
    /// From the address, the window and the files as they are.
    pub fn open(start: &str) -> Result<Page, String> {
        let Start { address, query, languages, seed, window, files } = parse(start)?;
        let mut folder = Folder::new(files);
        let chosen = folder.find(&Choices::default()).ok().flatten().and_then(|it| it.language);
        let language =
            Address::language(&address, &query).or(chosen).or(Language::among(languages));
        sentences::speak(language.unwrap_or(Language::ENGLISH));
        let address = Address::read(&address, &query, Seed(seed));
        let choices = folder.load(Choices::default());
        let setup = address.setup.clone().unwrap_or_else(|| choices.setup.clone());
        let sitting = Sitting::start(setup, address.seed).unwrap_or_default();
        let theme = address.theme.or(choices.theme).unwrap_or_default();
        let look = Look { colour: true, theme, mouse: true, ..Look::default() };
        let app = App::new(Play::new(sitting, look.numbering), choices, look);
        let mut page = Self {
            app: app.showing(address.layers(look)),
            window,
            grid: CellGrid::default(),
            shown: Buffer::default(),
            outline: Outline::default(),
            narrator: Narrator::default(),
            latest_moves: None,
            aimed: None,
            notice: None,
            told: HashSet::new(),
            folder,
            file_jobs: Vec::new(),
            workers: Workers::default(),
            instructions: Vec::new(),
            address,
        };
        page.read_again();
        page.warn(page.address.mistakes.clone());
        Ok(page)
    }

    /// Says whether it had a use for it. A key that it has none for is left to the browser.
    pub fn hear(&mut self, input: &str) -> Result<bool, String> {
        let input = parse(input)?;
        let mut aimed = None;
        if matches!(input, Input::Key(_) | Input::Tap { .. } | Input::Press(_)) {
            aimed = self.aimed.take();
            self.notice.take_if(|(_, since)| since.elapsed() > READING_TIME);
        }
        match input {
            Input::Window(window) => self.window = window,
            Input::Key(name) => return Ok(key_of(&name).is_some_and(|key| self.press(key))),
            Input::Tap { x, y, is_touch } => {
                let touch = Touch { x, y, letter: self.window.letter_width(self.grid) };
                if is_touch {
                    self.touch(touch, aimed)
                } else {
                    self.send(Message::Click(touch.point()))
                }
            }
            Input::Press(number) => {
                if let Some(point) = point_on(number, &self.outline) {
                    self.send(Message::Click(point));
                }
            }
            Input::Scroll { is_down } => {
                let direction = if is_down { Direction::Down } else { Direction::Up };
                self.send(Message::Key(Key::Wheel(direction)));
            }
            Input::Paste(text) => self.send(Message::Paste(text)),
            Input::Typed(text) => {
                if let Some(field) = self.app.field() {
                    field.replace(&text);
                }
            }
            Input::Dismiss => self.notice = None,
            Input::Tick => self.send(Message::Tick),
            Input::Done { worker, result } => match self.workers.take(worker, parse(&result)?) {
                Some(WorkResult::Message(message)) => self.send(message),
                Some(WorkResult::Checked(climb)) => self.add_file_job(FileJob::Award(climb)),
                None => {}
            },
            Input::Opened { name, text } => self.add_file_job(FileJob::Restore { name, text }),
            Input::Trouble(trouble) => self.tell(match trouble {
                Trouble::StorageRefused => say!("page-storage-refused"),
                Trouble::StorageFull => say!("page-storage-full"),
                Trouble::WindowRefused => say!("page-window-refused"),
            }),
        }
        Ok(true)
    }

    /// Does all that waits for the files, and gives them back. `today` is as a record gives it.
    pub fn keep(&mut self, files: &str, today: &str) -> Result<String, String> {
        self.folder = Folder::new(parse(files)?);
        for job in mem::take(&mut self.file_jobs) {
            match job {
                FileJob::Save(save) => {
                    if let Some(reply) = self.folder.save(save, today) {
                        self.send(Message::Reply(reply));
                    }
                }
                FileJob::Award(climb) => {
                    for reply in [self.folder.award(&climb), self.folder.progress()] {
                        self.send(Message::Reply(reply));
                    }
                }
                FileJob::Backup => {
                    let name = format!("tictactoe-{}.json", today.replace('.', "-"));
                    self.instructions
                        .push(Instruction::Download { name, text: self.folder.backup() });
                }
                FileJob::Restore { name, text } => {
                    let news = self.folder.restore(&name, &text);
                    self.tell(news);
                    self.read_again();
                    let names = self.folder.load(Choices::default()).names;
                    self.app.take_new_files(names);
                }
            }
        }
        self.warn(Vec::new());
        Ok(json(&self.folder.files))
    }

    /// What to show and do now.
    pub fn frame(&mut self) -> String {
        self.assign_work();
        self.app.look.own_theme = if self.window.is_dark { Theme::Dark } else { Theme::Light };
        self.app.look.is_still = self.window.is_still;
        let mut drawn = (Buffer::default(), Outline::default());
        let grid = self.window.grid(|size| {
            drawn = self.draw(size);
            drawn.1.fit
        });
        self.app.window = grid.size();
        let (buffer, outline) =
            if drawn.0.area.as_size() == grid.size() { drawn } else { self.draw(grid.size()) };
        let moves = outline.game.as_ref().and_then(|game| self.tell_of(game));
        let before = if grid == self.grid { &self.shown } else { &Buffer::default() };
        let notice = self.notice.as_ref().map(|(words, _)| words.clone());
        let frame = Frame {
            language: say!("language"),
            title: say!("title"),
            grid,
            paper: Rgb::paper_of(&buffer),
            rows: frame::changed_rows(&buffer, before),
            controls: frame::controls(&outline, &buffer),
            status: frame::status(notice.iter().chain(&moves).chain(&outline.status)),
            notice,
            field: self
                .app
                .field()
                .map(|it| Field { label: say!("page-field"), text: it.text().into() }),
            tick: self.app.tick().map(|time| time.as_millis()),
            instructions: mem::take(&mut self.instructions),
        };
        self.grid = grid;
        self.shown = buffer;
        self.outline = outline;
        json(&frame)
    }
}

impl Page {
    fn draw(&self, size: Size) -> (Buffer, Outline) {
        let mut buffer = Buffer::empty(Rect::from((Point::ORIGIN, size)));
        let outline = self.app.draw(&mut buffer);
        (buffer, outline)
    }

    /// As line mode describes it. The words stay until the game changes again.
    fn tell_of(&mut self, game: &Game) -> Option<String> {
        if let Some(words) = self.narrator.catch_up(game) {
            self.latest_moves = Some(words);
        }
        self.latest_moves.clone()
    }

    fn send(&mut self, message: Message) {
        for effect in self.app.update(message, Instant::now()) {
            match effect {
                Effect::Save(save) => self.save(save),
                Effect::Page(PageEffect::SaveToAFile) => self.add_file_job(FileJob::Backup),
                Effect::Page(PageEffect::OpenAFile) => self.instructions.push(Instruction::Upload),
                Effect::Page(PageEffect::PrintKit) => {
                    self.instructions
                        .push(Instruction::Print { html: handouts::kit(&self.address.kit()) });
                }
                Effect::Page(PageEffect::PrintWorksheet(root)) => {
                    self.instructions
                        .push(Instruction::Print { html: handouts::worksheet_page(root) });
                }
                Effect::Quit
                | Effect::Interrupt
                | Effect::Suspend
                | Effect::Repaint
                | Effect::HangUp => {}
            }
        }
    }

    /// A letter is always the game's, since it may be part of a cell's name.
    fn press(&mut self, key: Key) -> bool {
        let is_used = self.app.has_key(key) || matches!(key, Key::Char(_));
        if is_used {
            self.send(Message::Key(key));
        }
        is_used
    }

    /// On a small cell, the first tap aims and the second plays.
    fn touch(&mut self, touch: Touch, aimed: Option<Cell>) {
        let point = touch.point_meant(&self.outline, self.shown.area);
        match touch.small_cell(point, &self.outline) {
            Some(cell) if aimed != Some(cell) && self.app.aim(cell) => self.aimed = Some(cell),
            _ => self.send(Message::Click(point)),
        }
    }

    fn assign_work(&mut self) {
        // The games are read here, once all that was played is among them.
        while self.file_jobs.is_empty() {
            let reply = match self.app.task() {
                Some(Task::ListGames(_)) => self.folder.list(),
                Some(Task::CountGames(_)) => self.folder.count(),
                _ => break,
            };
            self.send(Message::Reply(reply));
        }
        self.instructions.extend(self.workers.assign(&self.app, &mut self.folder));
    }

    fn save(&mut self, save: Save) {
        if let Save::Sitting(job) = &save {
            self.workers.claims.extend(job.finished.as_ref().and_then(Climb::claimed));
        }
        self.add_file_job(FileJob::Save(save));
    }

    fn add_file_job(&mut self, job: FileJob) {
        if self.file_jobs.is_empty() {
            self.instructions.push(Instruction::Keep);
        }
        self.file_jobs.push(job);
    }

    fn read_again(&mut self) {
        let saved = self.folder.saved_games(self.app.sitting().revision());
        for reply in [saved, self.folder.progress()] {
            self.send(Message::Reply(reply));
        }
    }

    fn tell(&mut self, words: String) {
        self.notice = Some((words, Instant::now()));
    }

    /// Of these, and of any file that could not be read.
    fn warn(&mut self, mut warnings: Vec<String>) {
        warnings.append(&mut self.folder.warnings);
        warnings.retain(|warning| self.told.insert(warning.clone()));
        if !warnings.is_empty() {
            self.tell(sentences::paragraph(warnings));
        }
    }
}

fn parse<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| error.to_string())
}
