//! The one link to a friend that is wanted now.

use std::sync::mpsc::Sender;

use super::input::Input;
use crate::host::Link;
use crate::link::Call;
use crate::tui::App;

pub struct Linking {
    open: Option<(Call, Link)>,
    /// How many have been opened. News of an earlier one may still be on its way.
    count: u32,
    news: Sender<Input>,
}

impl Linking {
    pub fn new(news: Sender<Input>) -> Self {
        Self { open: None, count: 0, news }
    }

    pub fn serve(&mut self, app: &App) {
        if self.open.as_ref().map(|(call, _)| call) != app.call() {
            self.hang_up();
            self.open = app.call().map(|call| (call.clone(), self.link_for(call)));
        }
        if let (Some((_, link)), Some(message)) = (&self.open, app.message_for_friend()) {
            link.say(&message);
        }
    }

    pub fn hang_up(&mut self) {
        self.open = None;
    }

    pub fn is_open_as(&self, number: u32) -> bool {
        number == self.count
    }

    fn link_for(&mut self, call: &Call) -> Link {
        self.count += 1;
        let number = self.count;
        let sender = self.news.clone();
        Link::open(call, move |news| _ = sender.send(Input::News(number, news)))
    }
}
