//! What is happening in the lab, and the tallies.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::game::{Position, Tally};
use crate::learn::{Change, LearnerKind};
use crate::training::{RECENT, Seating};
use crate::tui::lab::{DRILL, Lab, Mode};
use crate::tui::layout::FRAME_WIDTH;
use crate::tui::theme;
use crate::tui::view::parts;
use crate::words::count;

pub fn draw(lab: &Lab, area: Rect, buffer: &mut Buffer) {
    let (words, style) = words(lab);
    let mut lines = theme::wrap(&words, area.width - FRAME_WIDTH, style);
    lines.resize(lines.len().max(3), Line::default());
    let row = |label: String, tally: Tally| {
        Line::from_iter([
            Span::styled(format!("{label:11}"), theme::FAINT),
            tally.to_string().into(),
        ])
    };
    lines.push(row(
        if lab.seats.len() > 1 { "All, as X" } else { "All games" }.into(),
        lab.run.tally,
    ));
    lines.push(row(format!("Last {RECENT}"), lab.run.recent()));
    if lab.plays_class() {
        lines.push(row("With class".into(), lab.against_class));
    }
    lines.extend(
        lab.run
            .proved_at
            .map(|game| Line::styled(format!("Proved unbeatable in game {game}."), theme::STRONG)),
    );

    let title = match lab.mode {
        Mode::Drilling(left) => format!("Training: {} of {DRILL}", DRILL - left),
        Mode::Running => format!("Running: {}", lab.pace().words),
        _ if lab.plays_class() => format!("How {} is doing", lab.run.learner.kind().name()),
        _ => format!("Paused; speed: {}", lab.pace().words),
    };
    Paragraph::new(lines).block(parts::frame(&title, theme::FAINT)).render(area, buffer);
}

fn words(lab: &Lab) -> (String, Style) {
    let (learner, turn) = (&lab.run.learner, lab.game.position().turn());
    let name = learner.kind().name();
    let needs_other_seat =
        !learner.is_unbeatable() && lab.seats.len() == 1 && lab.run.seating != Seating::Both;
    let words = match (&lab.notice, &lab.ended) {
        (Some(notice), _) => return (notice.clone(), theme::WARNING),
        _ if lab.mode == Mode::AskingToReset => {
            return (
                format!("Erase all that the saved {name} has learned, for good? Press y for yes."),
                theme::WARNING,
            );
        }
        _ if lab.is_racing() && learner.kind() == LearnerKind::Menace => {
            "Watch the beads gather in the first box, and the losses fall.".into()
        }
        _ if lab.is_racing() => "Watch what it knows of its first move.".into(),
        (_, Some((learned, _))) if learned.change == Change::Proof => {
            return (learned.change.to_string(), theme::STRONG.reversed());
        }
        (_, Some((learned, _)))
            if learned.change == (Change::Bounds { positions: 0 }) && needs_other_seat =>
        {
            format!("{} Its proof needs both sides: press w.", learned.change)
        }
        (_, Some((learned, _))) => learned.change.to_string(),
        _ if lab.waits_for_class() => {
            format!("{turn} to move: that's the class. Press 1-9, or click a cell.")
        }
        _ if lab.run.tally.games() > 0 || !lab.game.moves().is_empty() || lab.plays_class() => {
            format!("{turn} to move.")
        }
        _ if learner.tally.games() > 0 => format!(
            "{name} remembers {}. Press Space to watch it play.",
            count(learner.tally.games(), "game")
        ),
        _ => format!(
            "{name} knows nothing yet. Press o to let the class play it, Space to watch it, or t to train it."
        ),
    };
    (words, Style::new())
}
