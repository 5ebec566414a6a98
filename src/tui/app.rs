//! The interface's state, and how a message changes it. There is no input or output here.

use std::time::Duration;

use ratatui::layout::{Position as Point, Size};

use super::keymap::{self, Action, Binding, Key};
use super::lab::layout::LabLayout;
use super::lab::{self, Lab};
use super::layout::{self, Layout};
use super::menu::Menu;
use super::page::{Page, Scroll};
use super::play::Play;
use super::task::{Errand, Study, Think};
use crate::coach;
use crate::game::Cell;
use crate::platform::Exit;
use crate::record::{Forfeit, Stats};
use crate::sitting::Progress;
use crate::store::Kept;
use crate::words::Look;

#[derive(Clone, Debug)]
pub enum Message {
    Key(Key),
    Click(Point),
    Paste(String),
    Resized,
    Continued,
    Tick,
    Stop(Exit),
    Thought(Box<Think>, Result<Cell, Forfeit>),
    Studied(Box<Study>),
    Stats(Stats, Option<String>),
    Kept(Kept),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Quit(Exit),
    Suspend,
    Repaint,
    Errand(Errand),
}

/// What covers the board.
#[derive(Clone, Debug)]
pub enum Overlay {
    Menu(Menu),
    Lab(Box<Lab>),
    /// With its warning, once it has been read.
    Stats(Option<(Stats, Option<String>)>),
}

#[derive(Clone, Debug)]
pub struct App {
    pub play: Play,
    pub overlay: Option<Overlay>,
    /// Help covers everything, and lists the keys of what it covers.
    pub help: bool,
    pub scroll: Scroll,
    pub look: Look,
    /// The window's size when it was last drawn, which is what a click aims at.
    pub size: Size,
}

impl App {
    pub fn new(play: Play, look: Look) -> Self {
        Self {
            play,
            overlay: None,
            help: false,
            scroll: Scroll::default(),
            look,
            size: Size::default(),
        }
    }

    /// How soon a `Tick` is wanted, if anything is moving.
    pub fn tick(&self) -> Option<Duration> {
        match &self.overlay {
            Some(Overlay::Lab(lab)) => lab.tick(),
            _ => self.play.tick(),
        }
    }

    pub fn open_lab(&mut self, lab: Lab) {
        self.overlay = Some(Overlay::Lab(Box::new(lab)));
    }

    /// What must be saved before the overlay closes or the program ends.
    pub fn leave(&mut self) -> Option<Errand> {
        self.lab()?.take_unsaved(true)
    }

    /// The page of text that is on top, if one is.
    pub fn page(&self, window: Size) -> Option<Page> {
        match &self.overlay {
            Some(Overlay::Lab(_)) if self.help => {
                Some(Page::help(lab::ABOUT, self.bindings(), window))
            }
            _ if self.help => Some(Page::help(
                &coach::rules(self.play.series.game.variant()),
                self.bindings(),
                window,
            )),
            Some(Overlay::Stats(read)) => Some(Page::stats(read.as_ref(), self.look, window)),
            _ => None,
        }
    }

    fn bindings(&self) -> &'static [Binding] {
        match self.overlay {
            Some(Overlay::Menu(_)) => keymap::MENU,
            Some(Overlay::Lab(_)) => keymap::LAB,
            None if self.play.replay.is_some() => keymap::REPLAY,
            Some(Overlay::Stats(_)) | None => keymap::PLAY,
        }
    }

    pub fn update(&mut self, message: Message) -> Option<Effect> {
        match message {
            Message::Key(key) => return self.on_key(key),
            Message::Click(point) => return self.click(point),
            Message::Stop(exit) => return Some(Effect::Quit(exit)),
            Message::Continued => return Some(Effect::Repaint),
            Message::Thought(task, answer) => {
                return self.change(|play| play.take_reply(&task, answer));
            }
            Message::Paste(text) => self.menu()?.paste(&text),
            Message::Tick if self.lab().is_some() => return self.in_lab(Lab::animate),
            Message::Tick => self.play.animate(),
            Message::Studied(study) => self.play.take_study(*study),
            Message::Kept(Kept { warning, learned }) => match self.lab() {
                Some(lab) => lab.notice = warning,
                None => {
                    self.play.warnings.extend(warning);
                    self.play.learned = learned;
                }
            },
            Message::Stats(stats, warning) => {
                if let Some(Overlay::Stats(read)) = &mut self.overlay {
                    *read = Some((stats, warning));
                }
            }
            Message::Resized => {}
        }
        None
    }

    fn on_key(&mut self, key: Key) -> Option<Effect> {
        if self.menu().is_some_and(|menu| menu.type_key(key)) {
            return None;
        }
        let action = keymap::action(self.bindings(), key)?;
        match action {
            Action::Quit => return Some(Effect::Quit(Exit::Success)),
            Action::Interrupt => return Some(Effect::Quit(Exit::CTRL_C)),
            Action::Suspend => return Some(Effect::Suspend),
            Action::Repaint => return Some(Effect::Repaint),
            // Nobody can see what a key would do.
            _ if layout::is_too_small(self.size) => {}
            Action::Help if !self.help => (self.help, self.scroll) = (true, Scroll::default()),
            Action::Close if !self.help && self.lab().is_some() => return self.act_in_lab(action),
            Action::Help | Action::Close if self.help || self.overlay.is_some() => self.close(),
            _ => return self.act(action),
        }
        None
    }

    fn act(&mut self, action: Action) -> Option<Effect> {
        if let Some(page) = self.page(self.size) {
            match action {
                Action::Go(direction) => self.scroll = page.scrolled(self.scroll, direction),
                Action::Select | Action::Stats => self.close(),
                _ => {}
            }
            return None;
        }
        if self.lab().is_some() {
            return self.act_in_lab(action);
        }
        let shows_board = Layout::new(self.size, self.play.series.game.variant()).is_some();
        match (action, self.menu()) {
            (Action::Select, Some(_)) => self.start_from_menu(),
            (Action::Go(direction), Some(menu)) => menu.go(direction),
            (_, Some(_)) => {}
            (Action::Menu, None) => {
                self.overlay = Some(Overlay::Menu(Menu::new(&self.play.series.setup())))
            }
            (Action::Lab, None) => self.open_lab(Lab::fresh(self.play.series.seed)),
            (Action::Stats, None) => {
                (self.overlay, self.scroll) = (Some(Overlay::Stats(None)), Scroll::default());
                return Some(Effect::Errand(Errand::ReadStats));
            }
            _ if !shows_board => {}
            (_, None) => return self.change(|play| play.act(action)),
        }
        None
    }

    fn click(&mut self, point: Point) -> Option<Effect> {
        let size = Some(self.size).filter(|&size| !layout::is_too_small(size))?;
        if self.page(size).is_some() {
            self.close();
        } else if self.lab().is_some() {
            let cell = LabLayout::new(size)?.game.1.cell_at(point)?;
            return self.in_lab(|lab| lab.class_plays(cell));
        } else if let Some(menu) = self.menu() {
            if menu.click(point, size) {
                self.start_from_menu();
            }
        } else {
            let cell = Layout::new(size, self.play.series.game.variant())?.board.cell_at(point)?;
            return self.change(|play| play.try_move(cell));
        }
        None
    }

    /// Makes a change to the game, and has it kept if it is one that should be.
    fn change(&mut self, change: impl FnOnce(&mut Play) -> Option<Progress>) -> Option<Effect> {
        let progress = change(&mut self.play)?;
        Some(Effect::Errand(Errand::Keep(Box::new(self.play.series.clone()), progress)))
    }

    fn act_in_lab(&mut self, action: Action) -> Option<Effect> {
        let (numbering, layout) = (self.look.numbering, LabLayout::new(self.size));
        if action == Action::Close && (layout.is_none() || !self.lab()?.has_something_open()) {
            let errand = self.leave();
            self.close();
            return errand.map(Effect::Errand);
        }
        let boxes_in_a_row = layout?.boxes_in_a_row();
        self.in_lab(|lab| lab.act(action, numbering, boxes_in_a_row))
    }

    /// Makes a change in the lab, and has what was learned saved.
    fn in_lab(&mut self, change: impl FnOnce(&mut Lab)) -> Option<Effect> {
        let lab = self.lab()?;
        change(lab);
        lab.take_unsaved(false).map(Effect::Errand)
    }

    fn lab(&mut self) -> Option<&mut Lab> {
        match &mut self.overlay {
            Some(Overlay::Lab(lab)) => Some(lab),
            _ => None,
        }
    }

    /// The menu, if it is on top.
    fn menu(&mut self) -> Option<&mut Menu> {
        match &mut self.overlay {
            Some(Overlay::Menu(menu)) if !self.help => Some(menu),
            _ => None,
        }
    }

    fn start_from_menu(&mut self) {
        if let Some(setup) =
            self.menu().map(|menu| menu.setup()).filter(|setup| setup.check().is_ok())
        {
            self.overlay = None;
            self.play.start_again(|series| series.change_setup(setup));
        }
    }

    fn close(&mut self) {
        if !std::mem::take(&mut self.help) {
            self.overlay = None;
        }
        self.scroll = Scroll::default();
    }
}
