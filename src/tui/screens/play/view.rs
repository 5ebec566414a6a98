use super::{Action, Play, advice};
use crate::game::{ByMark, Mark};
use crate::link::Friend;
use crate::sitting::{Command, Offer};
use crate::tui::hand;
use crate::tui::keys::Key;
use crate::tui::screen::{Canvas, Intent, Request};
use crate::tui::widgets::board::{BoardView, Spotlight};
use crate::tui::widgets::button::{Button, Emphasis};
use crate::tui::widgets::layout::GameLayout;
use crate::tui::widgets::panel::{Panel, Score, Status};
use crate::tui::widgets::parts;
use crate::words::Look;

pub fn draw(play: &Play, canvas: &mut Canvas<Action>) {
    let series = play.series();
    let game = series.game();
    let Some(layout) = GameLayout::new(canvas.window(), game.variant()) else {
        return parts::too_small_for_this(canvas.buffer);
    };
    board(play, canvas.look).draw(&layout.board, canvas.buffer);
    hand::make_clickable(&layout.board, game.variant(), canvas);
    let celebration = play.celebration();
    if let Some(celebration) = celebration {
        celebration.draw_show(layout.stage, canvas.buffer);
    }
    let (advice, on_status) = advice::of(play, &layout);
    let wins = ByMark::from_fn(|mark| series.seat(mark).wins());
    Panel {
        status: Status {
            game,
            outcome: series.outcome(),
            sides: series.sides(),
            advice,
            celebration,
        },
        on_status: on_status.map(Intent::Screen),
        score: Some(Score { wins, draws: series.draws() }),
        mistakes: match play.study() {
            Some(study) if play.explains() => &study.mistakes,
            _ => &[],
        },
        buttons: if play.has_friend_left() {
            buttons_when_alone(play)
        } else if series.outcome().is_some() {
            buttons_after(play)
        } else {
            buttons(play)
        },
    }
    .draw(layout.panel, canvas);
}

fn board(play: &Play, look: Look) -> BoardView<'_> {
    let game = play.series().game();
    if let Some(mistake) = play.mistake() {
        return BoardView::of_mistake(game, mistake.ply, mistake.better, look);
    }
    let mut view = BoardView::new(game.position(), look);
    view.last = game.last_move();
    view.celebration = play.celebration();
    if play.aftermath.is_none() {
        view.cursor = Some(play.hand.cursor);
    }
    if let Some(tip) = play.tip() {
        view.spotlight = Spotlight::on_tip(&tip);
    }
    if play.explains() {
        view.analysis = play.study().map(|study| &study.analysis);
    }
    view
}

fn button(label: &'static str, key: char, action: Action) -> Button<Action> {
    Button::new(label, Key::Char(key), Intent::Screen(action))
}

fn new_game() -> Button<Action> {
    Button::new("New game", Key::Char('n'), Intent::App(Request::OpenMenu))
}

fn buttons(play: &Play) -> [Vec<Button<Action>>; 2] {
    let is_off = play.is_help_off();
    let tip = button("Tip", 't', Action::Tip).idle_if(is_off || play.series().is_computers_turn());
    let undo = button("Undo", 'u', Action::Send(Command::Undo));
    let undo = undo.idle_if(is_off || !play.sitting.can_undo());
    let restart = button("Restart", 'r', Action::Send(Command::Restart)).idle_if(is_off);
    [vec![tip, undo], vec![restart, new_game()]]
}

fn why(play: &Play) -> Button<Action> {
    button(if play.asks_why() { "Back" } else { "Why?" }, 'a', Action::Why)
}

/// A friend has left.
fn buttons_when_alone(play: &Play) -> [Vec<Button<Action>>; 2] {
    let mut lower = vec![Button::new("Close", Key::Esc, Intent::App(Request::LeaveFriend))];
    if play.aftermath.is_some() {
        lower.insert(0, why(play));
    }
    [vec![new_game().emphasis(Emphasis::Main)], lower]
}

fn buttons_after(play: &Play) -> [Vec<Button<Action>>; 2] {
    let series = play.series();
    // The other one goes first: whoever was O.
    let seat = series.seat(Mark::O);
    let first = if series.match_outcome().is_some() {
        ": new match".to_owned()
    } else if series.is_person(Mark::O) || !series.has_person() {
        format!(", {} first", seat.name())
    } else {
        ", computer first".to_owned()
    };
    let next = Button::new("Next game", Key::Enter, Intent::Screen(Action::NextGame))
        .detail(first)
        .emphasis(Emphasis::Main)
        .idle_if(play.aftermath.is_some_and(|aftermath| aftermath.is_pausing()))
        .idle_if(play.friend().is_some_and(Friend::we_are_ready));
    let mut upper = vec![next];
    if let Some(offer) = play.harder_offer() {
        upper.push(match offer {
            Offer::NextLevel(level) => {
                button("Try", '+', Action::TakeOffer).detail(format!(" {}", level.name()))
            }
            Offer::BiggerGame(_) => button("Try it", '+', Action::TakeOffer),
        });
    }
    [upper, vec![why(play), new_game()]]
}
