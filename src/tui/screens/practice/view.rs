use ratatui::style::Style;

use super::{Action, Practice};
use crate::game::Position;
use crate::tui::hand;
use crate::tui::keys::Key;
use crate::tui::screen::{Canvas, Intent, Request};
use crate::tui::theme;
use crate::tui::widgets::board::{BoardView, Spotlight};
use crate::tui::widgets::button::{Button, Emphasis};
use crate::tui::widgets::layout::GameLayout;
use crate::tui::widgets::panel::{Advice, Panel, Status};
use crate::tui::widgets::parts;

pub fn draw(practice: &Practice, canvas: &mut Canvas<Action>) {
    let game = &practice.game;
    let Some(layout) = GameLayout::new(canvas.window(), game.variant()) else {
        return parts::too_small_for_this(canvas.buffer);
    };
    let mut board = BoardView::new(game.position(), canvas.look);
    board.last = game.last_move();
    if !practice.is_over() {
        board.cursor = Some(practice.hand.cursor);
    }
    if let Some(tip) = practice.tip() {
        board.spotlight = Spotlight::on_tip(&tip);
    }
    board.draw(&layout.board, canvas.buffer);
    hand::make_clickable(&layout.board, game.variant(), canvas);
    let status = Status {
        game,
        outcome: game.position().outcome(),
        sides: practice.retry.sides.clone(),
        advice: advice(practice, layout.panel.width),
        celebration: None,
    };
    Panel { status, on_status: None, score: None, mistakes: &[], buttons: buttons(practice) }
        .draw(layout.panel, canvas);
}

fn advice(practice: &Practice, width: u16) -> Advice {
    let advice = practice.hand.advice(practice.notice.as_ref(), practice.game.variant(), width);
    if !advice.is_empty() {
        return advice;
    }
    if let Some(tip) = practice.tip() {
        return vec![(tip.to_string(), Style::new())];
    }
    let words = if practice.tip_wanted {
        "Looking ahead…"
    } else if practice.is_over() || practice.is_own_turn() {
        "This is practice: it isn't saved or counted."
    } else {
        "Thinking…"
    };
    vec![(words.to_owned(), theme::FAINT)]
}

fn buttons(practice: &Practice) -> [Vec<Button<Action>>; 2] {
    let button = |label, key, action| Button::new(label, key, Intent::Screen(action));
    let undo =
        button("Undo", Key::Char('u'), Action::Undo).idle_if(practice.last_own_ply().is_none());
    let back = Button::new("Review", Key::Esc, Intent::App(Request::Close));
    if practice.is_over() {
        let again = button("Try again", Key::Enter, Action::Restart).emphasis(Emphasis::Main);
        return [vec![again], vec![undo, back]];
    }
    let tip = button("Tip", Key::Char('t'), Action::Tip).idle_if(!practice.is_own_turn());
    [vec![tip, undo], vec![button("Restart", Key::Char('r'), Action::Restart), back]]
}
