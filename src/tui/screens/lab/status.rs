//! What is happening in the lab, and the tallies.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::{DRILL, Lab, Mode};
use crate::game::{Position, Tally};
use crate::learn::{Change, LearnerKind};
use crate::training::{RECENT, Seating};
use crate::tui::theme;
use crate::tui::widgets::layout::FRAME_WIDTH;
use crate::tui::widgets::parts;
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

    let title = if let Mode::Drilling(left) = lab.mode {
        format!("Training: {} of {DRILL}", DRILL - left)
    } else if lab.mode == Mode::Running {
        format!("Running: {}", lab.pace().words)
    } else if lab.plays_class() {
        format!("How {} is doing", lab.run.learner.kind().name())
    } else {
        format!("Paused; speed: {}", lab.pace().words)
    };
    Paragraph::new(lines).block(parts::frame(&title, theme::FAINT)).render(area, buffer);
}

fn words(lab: &Lab) -> (String, Style) {
    let kind = lab.run.learner.kind();
    if let Some(notice) = &lab.notice {
        return (notice.clone(), theme::WARNING);
    }
    if lab.mode == Mode::AskingToReset {
        let name = kind.name();
        let question =
            format!("Erase all that the saved {name} has learned, for good? Press y for yes.");
        return (question, theme::WARNING);
    }
    if lab.is_racing() {
        let words = match kind {
            LearnerKind::Menace => "Watch the beads gather in the first box, and the losses fall.",
            LearnerKind::Prover => "Watch what it knows of its first move.",
        };
        return (words.to_owned(), Style::new());
    }
    let Some((learned, _)) = &lab.ended else { return (next_step(lab), Style::new()) };
    let needs_other_seat = !lab.run.learner.is_unbeatable()
        && lab.seats.len() == 1
        && lab.run.seating != Seating::Both;
    match learned.change {
        change @ Change::Proof => (change.to_string(), theme::STRONG.reversed()),
        change @ Change::Bounds { positions: 0 } if needs_other_seat => {
            (format!("{change} Its proof needs both sides: press w."), Style::new())
        }
        change => (change.to_string(), Style::new()),
    }
}

fn next_step(lab: &Lab) -> String {
    let turn = lab.game.position().turn();
    let name = lab.run.learner.kind().name();
    let remembered = lab.run.learner.tally.games();
    if lab.waits_for_class() {
        format!("{turn} to move: that's the class. Press 1-9, or click a cell.")
    } else if lab.run.tally.games() > 0 || !lab.game.moves().is_empty() || lab.plays_class() {
        format!("{turn} to move.")
    } else if remembered > 0 {
        format!("{name} remembers {}. Press Space to watch it play.", count(remembered, "game"))
    } else {
        format!(
            "{name} knows nothing yet. Press o to let the class play it, Space to watch it, or t to train it."
        )
    }
}
