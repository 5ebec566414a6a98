use ratatui::style::Style;

use super::{Action, Replay};
use crate::game::{ByMark, Outcome};
use crate::tui::screen::{Canvas, Screen};
use crate::tui::theme;
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::layout::GameLayout;
use crate::tui::widgets::panel::{Advice, Panel, worth};
use crate::tui::widgets::parts;

pub fn draw(replay: &Replay, canvas: &mut Canvas<Action>) {
    let Replay { record, shown, .. } = replay;
    let look = canvas.look;
    let Some(layout) = GameLayout::new(canvas.window(), shown.variant()) else {
        return parts::too_small_for_this(canvas.buffer);
    };
    let subtitle = format!("replay of {}, {}", shown.variant(), record.date);
    parts::title(&subtitle, layout.title, canvas.buffer);
    let analysis = replay.study().map(|study| &study.analysis);
    BoardView { position: shown.position(), last: shown.last_move(), cursor: None, analysis, look }
        .draw(&layout.board, canvas.buffer);
    Panel {
        game: shown,
        outcome: replay.outcome(),
        names: ByMark::from_fn(|mark| record.sides[mark].name.as_str()),
        score: None,
        computer_beat_person: false,
        advice: advice(replay, &layout),
        review: replay.study().map(|study| &study.review),
        look,
    }
    .draw(layout.panel, canvas.buffer);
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
        let lettered = layout.board.cell_area(variant.centre()).width < 8;
        sentences.push(worth(&study.analysis, lettered));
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
