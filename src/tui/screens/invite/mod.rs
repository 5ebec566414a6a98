//! The code for a friend to type, until they have joined.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::coach::game_name;
use crate::link::{Call, Code, Invitation, Trouble, in_groups};
use crate::tui::bindings::Binding;
use crate::tui::keys::Key;
use crate::tui::screen::{Canvas, Context, Heading, Intent, Request, Screen};
use crate::tui::task::Reply;
use crate::tui::theme;
use crate::tui::widgets::button::{Button, Emphasis};
use crate::tui::widgets::doorway::Doorway;
use crate::words::sentence;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    TryAgain,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    Opening,
    Waiting(Code),
    Failed(Trouble),
}

#[derive(Clone, Debug)]
pub struct Invite {
    call: Call,
    game: String,
    stage: Stage,
}

impl Invite {
    pub fn new(invitation: Invitation) -> Self {
        let mut game = game_name(invitation.variant);
        if let Some(games) = invitation.best_of {
            game = format!("{game}, best of {games}");
        }
        Self { call: Call::Invite(invitation), game, stage: Stage::Opening }
    }

    fn has_failed(&self) -> bool {
        matches!(self.stage, Stage::Failed(_))
    }
}

impl Screen for Invite {
    type Action = Action;

    fn heading(&self) -> Option<Heading> {
        Some(Heading { subtitle: format!("invite a friend · {}", self.game), room: None })
    }

    fn bindings(&self, _: Size) -> Vec<Binding<Action>> {
        vec![
            Binding::keys(&[Key::Enter], Action::TryAgain).hint_if(self.has_failed(), "try again"),
            Binding::show_help().hint("help"),
            Binding::close().hint("cancel"),
            Binding::quit().hint("quit"),
        ]
    }

    fn act(&mut self, Action::TryAgain: Action, _: Context) -> Vec<Request> {
        if self.has_failed() {
            self.stage = Stage::Opening;
        }
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        let mut doorway = Doorway {
            heading: "",
            groups: Vec::new(),
            groups_in_a_row: 2,
            words: Vec::new(),
            buttons: vec![Button::new("Cancel", Key::Esc, Intent::App(Request::Close))],
        };
        match self.stage {
            Stage::Opening => {}
            Stage::Waiting(code) => {
                doorway.heading = "Tell your friend this code";
                doorway.groups = in_groups(&code.symbols());
                doorway.groups_in_a_row = doorway.groups.len().div_ceil(2);
                doorway.words = vec![
                    ("They pick New game, then Join a friend. Or they run:".into(), Style::new()),
                    (format!("tictactoe join {code}"), theme::STRONG),
                    ("Waiting for your friend…".into(), theme::FAINT),
                ];
            }
            Stage::Failed(trouble) => {
                doorway.words = vec![(sentence(trouble), theme::WARNING)];
                let again = Button::new("Try again", Key::Enter, Intent::Screen(Action::TryAgain));
                doorway.buttons.insert(0, again.emphasis(Emphasis::Main));
            }
        }
        doorway.draw(canvas);
    }

    fn about(&self) -> String {
        "Your friend needs tictactoe too, on a computer in the same home or school network. \
         Only someone who has the code can join. You will be X, and go first."
            .into()
    }

    fn call(&self) -> Option<&Call> {
        if self.has_failed() { None } else { Some(&self.call) }
    }

    fn receive(&mut self, reply: &Reply) {
        match reply {
            Reply::Listening(code) => self.stage = Stage::Waiting(*code),
            Reply::NoConnection(trouble) => self.stage = Stage::Failed(*trouble),
            _ => {}
        }
    }
}
