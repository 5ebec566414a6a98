//! What every screen is.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect, Size};
use web_time::Instant;

use super::canvas::Canvas;
use super::control::{self, Control, Listed};
use super::hand::Hand;
use super::keys::Key;
use super::outline::Outline;
use super::request::{Intent, Request};
use super::task::{Reply, Task};
use super::widgets::field::TextField;
use super::widgets::footer;
use super::widgets::header::{self, Heading};
use crate::game::Variant;
use crate::link::Call;
use crate::words::Look;

/// The circumstances of a key or a click.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    pub window: Size,
    pub now: Instant,
    /// A second Enter or click, hard on the first. It plays no move and starts no game.
    pub is_repeat: bool,
}

/// All that the app asks of a screen, but for its actions.
pub trait Screen {
    /// With none, it is an overlay: it is drawn over the screen below.
    fn heading(&self) -> Option<Heading>;

    /// What the help says above the keys.
    fn about(&self) -> String;

    fn is_overlay(&self) -> bool {
        self.heading().is_none()
    }

    /// If it takes moves.
    fn hand(&mut self) -> Option<&mut Hand> {
        None
    }

    /// The board on which a cell's name could be typed now, without `/`.
    fn board_in_play(&self) -> Option<Variant> {
        None
    }

    /// The text that is being typed, if any is.
    fn field(&mut self) -> Option<&mut TextField> {
        self.hand()?.field()
    }

    fn paste(&mut self, text: &str) {
        if let Some(field) = self.field() {
            field.paste(text);
        }
    }

    /// A character that no key of this screen has, as another keyboard layout gives.
    fn stray(&mut self, _c: char) {}

    /// How soon `animate` is wanted, if anything is moving.
    fn tick(&self) -> Option<Duration> {
        None
    }

    fn animate(&mut self, _now: Instant) -> Vec<Request> {
        Vec::new()
    }

    /// The slow work that it waits for. To cancel that, it stops asking.
    fn task(&self) -> Option<Task> {
        None
    }

    /// The link to a friend that it needs. To end that, it stops asking.
    fn call(&self) -> Option<&Call> {
        None
    }

    /// Every open screen gets every reply, and takes what it has a use for.
    fn receive(&mut self, _reply: &Reply) {}

    /// What must be done before it closes or the program ends.
    fn leave(&mut self) -> Vec<Request> {
        Vec::new()
    }
}

/// A screen's own actions.
pub trait Interactive: Screen {
    type Action: Clone;

    /// As things stand, in the order of the footer and the help.
    fn controls(&self, window: Size) -> Vec<Control<Self::Action>>;

    fn act(&mut self, action: Self::Action, context: Context) -> Vec<Request>;

    /// Draws all but the header and the footer.
    fn view(&self, canvas: &mut Canvas<Self::Action>);

    /// While text is being typed, a key that belongs to it.
    fn typed(&self, _key: Key) -> Option<Self::Action> {
        None
    }
}

/// Any screen, with its own actions out of sight.
pub trait AnyScreen: Screen {
    fn press(&mut self, key: Key, context: Context) -> Vec<Request>;
    fn click(&mut self, point: Point, context: Context, look: Look) -> Vec<Request>;
    fn has_key(&self, key: Key, window: Size) -> bool;
    fn keys(&self, window: Size) -> Vec<Listed>;
    fn draw(&self, buffer: &mut Buffer, look: Look) -> Outline;
}

impl<S: Interactive> AnyScreen for S {
    fn press(&mut self, key: Key, context: Context) -> Vec<Request> {
        let intent = match self.typed(key) {
            Some(action) => Some(Intent::Screen(action)),
            None => control::look_up(&offered(self, context.window), key),
        };
        if intent.is_none()
            && let Key::Char(c) = key
        {
            self.stray(c);
        }
        follow(self, intent, context)
    }

    /// It draws the screen again, unseen, to find what is there.
    fn click(&mut self, point: Point, context: Context, look: Look) -> Vec<Request> {
        let mut buffer = Buffer::empty(Rect::from((Point::ORIGIN, context.window)));
        let controls = offered(self, context.window);
        let mut canvas = Canvas::new(&mut buffer, look, &controls);
        paint(self, &mut canvas);
        follow(self, canvas.intent_at(point), context)
    }

    fn has_key(&self, key: Key, window: Size) -> bool {
        self.typed(key).is_some() || control::look_up(&offered(self, window), key).is_some()
    }

    fn keys(&self, window: Size) -> Vec<Listed> {
        control::listing(offered(self, window))
    }

    fn draw(&self, buffer: &mut Buffer, look: Look) -> Outline {
        let controls = offered(self, buffer.area.as_size());
        let mut canvas = Canvas::new(buffer, look, &controls);
        paint(self, &mut canvas);
        canvas.outline()
    }
}

fn offered<S: Interactive>(screen: &S, window: Size) -> Vec<Control<S::Action>> {
    let mut controls = screen.controls(window);
    controls.retain(|control| control.is_offered);
    controls
}

fn follow<S: Interactive>(
    screen: &mut S,
    intent: Option<Intent<S::Action>>,
    context: Context,
) -> Vec<Request> {
    match intent {
        Some(Intent::Screen(action)) => screen.act(action, context),
        Some(Intent::App(request)) => vec![request],
        None => Vec::new(),
    }
}

fn paint<S: Interactive>(screen: &S, canvas: &mut Canvas<S::Action>) {
    if let Some(heading) = screen.heading() {
        header::draw(&heading, canvas);
        // Before the view, which in a small window may need its row.
        footer::draw(canvas);
        screen.view(canvas);
    } else {
        screen.view(canvas);
        footer::draw(canvas);
    }
}
