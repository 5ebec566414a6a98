//! The code for a friend to type, until they have joined.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::link::{Call, Code, Invitation, Trouble, in_groups};
use crate::sentences::{self, say};
use crate::tui::canvas::Canvas;
use crate::tui::control::{Button, Control, Slot};
use crate::tui::keys::Key;
use crate::tui::request::Request;
use crate::tui::screen::{Context, Interactive, Screen};
use crate::tui::task::Reply;
use crate::tui::theme;
use crate::tui::widgets::doorway::Doorway;
use crate::tui::widgets::header::Heading;
use crate::tui::widgets::layout;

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
    /// The code of the game that it goes on with.
    earlier: Option<Code>,
    stage: Stage,
    had_older_caller: bool,
}

impl Invite {
    pub fn new(invitation: Invitation) -> Self {
        let game = sentences::proposal(invitation.proposal);
        let earlier = invitation.earlier.as_ref().map(|game| game.code);
        Self {
            call: Call::Invite(invitation),
            game,
            earlier,
            stage: Stage::Opening,
            had_older_caller: false,
        }
    }

    fn has_failed(&self) -> bool {
        matches!(self.stage, Stage::Failed(_))
    }
}

impl Interactive for Invite {
    type Action = Action;

    fn controls(&self, _: Size) -> Vec<Control<Action>> {
        vec![
            Control::keys(&[Key::Enter], Action::TryAgain)
                .hint_if(self.has_failed(), say!("hint-try-again"))
                .button(self.has_failed().then(|| Button::main(say!("button-try-again")))),
            Control::show_help().hint(say!("hint-help")),
            Control::close()
                .hint(say!("hint-cancel"))
                .button(Button::new(Slot::Right, say!("button-cancel"))),
            Control::quit().hint(say!("hint-quit")),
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
            heading: String::new(),
            groups: Vec::new(),
            groups_in_a_row: 2,
            words: Vec::new(),
        };
        match self.stage {
            Stage::Opening => {}
            Stage::Waiting(code) => {
                let is_known = self.earlier == Some(code);
                doorway.heading =
                    if is_known { say!("invite-same-code") } else { say!("invite-tell-the-code") };
                doorway.groups = in_groups(&code.symbols());
                doorway.groups_in_a_row = doorway.groups.len().div_ceil(2);
                let address = code.address().ip().to_string();
                let last_words = if layout::has_header(canvas.window()) {
                    sentences::paragraph([say!("friend-waiting"), say!("friend-address", address)])
                } else {
                    address
                };
                doorway.words = vec![
                    if self.had_older_caller {
                        (say!("friend-older-caller"), theme::WARNING)
                    } else if is_known {
                        (say!("invite-how-to-come-back"), Style::new())
                    } else {
                        (say!("invite-how-to-join"), Style::new())
                    },
                    (format!("tictactoe join {code}"), theme::STRONG),
                    (last_words, theme::FAINT),
                ];
            }
            Stage::Failed(trouble) => {
                doorway.words = vec![(sentences::no_connection(trouble), theme::WARNING)];
            }
        }
        doorway.draw(canvas);
    }
}

impl Screen for Invite {
    fn heading(&self) -> Option<Heading> {
        Some(Heading { subtitle: say!("invite-heading", game = self.game), room: None })
    }

    fn about(&self) -> String {
        say!("invite-about")
    }

    fn call(&self) -> Option<&Call> {
        if self.has_failed() { None } else { Some(&self.call) }
    }

    fn receive(&mut self, reply: &Reply) {
        match reply {
            Reply::Listening(code) => self.stage = Stage::Waiting(*code),
            Reply::OlderCaller => self.had_older_caller = true,
            Reply::NoConnection(trouble) => self.stage = Stage::Failed(*trouble),
            _ => {}
        }
    }
}
