use ratatui::style::Style;

use super::{Action, Replay};
use crate::game::Outcome;
use crate::tui::keys::{Direction, Key};
use crate::tui::screen::{Canvas, Intent, Screen};
use crate::tui::theme;
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::button::{Button, Emphasis};
use crate::tui::widgets::layout::GameLayout;
use crate::tui::widgets::panel::{Advice, Panel, Status};
use crate::tui::widgets::{parts, worth};

pub fn draw(replay: &Replay, canvas: &mut Canvas<Action>) {
    let Replay { record, shown, .. } = replay;
    let Some(layout) = GameLayout::new(canvas.window(), shown.variant()) else {
        return parts::too_small_for_this(canvas.buffer);
    };
    let mut board = BoardView::new(shown.position(), canvas.look);
    board.last = shown.last_move();
    board.analysis = replay.study().map(|study| &study.analysis);
    board.draw(&layout.board, canvas.buffer);
    let status = Status {
        game: shown,
        outcome: replay.outcome(),
        sides: record.sides.clone(),
        advice: advice(replay, &layout),
        celebration: None,
    };
    let review = replay.study().map(|study| &study.review);
    Panel { status, on_status: None, score: None, review, buttons: buttons(replay) }
        .draw(layout.panel, canvas);
}

fn buttons(replay: &Replay) -> [Vec<Button<Action>>; 2] {
    let button = |label, key, action| Button::new(label, key, Intent::Screen(action));
    let is_at_start = replay.shown.moves().is_empty();
    let back = button("Back", Key::Arrow(Direction::Left), Action::Backward).idle_if(is_at_start);
    let forward = button("Forward", Key::Arrow(Direction::Right), Action::Forward)
        .emphasis(Emphasis::Main)
        .idle_if(replay.is_at_end());
    let first = button("First", Key::Home, Action::ToStart).idle_if(is_at_start);
    let last = button("Last", Key::End, Action::ToEnd).idle_if(replay.is_at_end());
    [vec![back, forward], vec![first, last]]
}

fn advice(replay: &Replay, layout: &GameLayout) -> Advice {
    let variant = replay.shown.variant();
    let mut sentences = Vec::new();
    if let Some(Outcome::Win(winner)) = replay.outcome()
        && let Some(forfeit) = &replay.record.forfeit
    {
        sentences.push(format!("{} forfeits: {forfeit}.", winner.opponent()));
    }
    sentences.extend(replay.mistake().map(ToString::to_string));
    if let Some(study) = replay.study()
        && sentences.is_empty()
        && replay.outcome().is_none()
        && !variant.is_three_by_three()
    {
        sentences.push(worth::in_words(&study.analysis, &layout.board));
    }
    if !sentences.is_empty() {
        return sentences.into_iter().map(|sentence| (sentence, Style::new())).collect();
    }
    let next_step = if replay.task().is_some() && !variant.is_three_by_three() {
        "Looking ahead…"
    } else if replay.is_at_end() {
        "That was the last move."
    } else {
        "Step through the game with the arrows."
    };
    vec![(next_step.to_owned(), theme::FAINT)]
}
