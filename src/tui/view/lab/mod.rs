//! The lab.

mod matchbox;
mod status;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::board::BoardView;
use super::parts;
use crate::game::Position;
use crate::learn::{LearnerKind, Mind, Shape};
use crate::training::USUAL_OPPONENT;
use crate::tui::keymap::Binding;
use crate::tui::lab::layout::LabLayout;
use crate::tui::lab::{Lab, Mode};
use crate::tui::layout::FRAME_WIDTH;
use crate::tui::{keymap, theme};
use crate::words::{Look, phrase};
use matchbox::Matchbox;

pub fn draw(lab: &Lab, layout: &LabLayout, look: Look, buffer: &mut Buffer) {
    let learner = &lab.run.learner;
    let seat = if let [seat] = lab.seats { format!(" ({seat})") } else { String::new() };
    let opponent = if lab.is_drilling_for_class() {
        USUAL_OPPONENT.name().to_owned()
    } else {
        lab.opponent.get().to_string()
    };
    parts::title(
        &format!("the lab: {}{seat} against {opponent}", learner.kind().name()),
        layout.title,
        buffer,
    );

    let (board, drawn) = lab.open_box();
    let (boxes, browsing) = (lab.boxes(), matches!(lab.mode, Mode::Browsing(_)));
    let place = boxes.binary_search(&Shape::of(board)).unwrap_or(0);
    let number = lab.run.tally.games() + u64::from(lab.ended.is_none());
    let (title, position, last) = if browsing {
        ("On the lid".to_owned(), board, None)
    } else {
        (format!("Game {number}"), lab.game.position(), lab.game.last_move())
    };
    parts::frame(&title, theme::FAINT).render(layout.game.0, buffer);
    BoardView { position, last, cursor: None, analysis: None, look }.draw(&layout.game.1, buffer);

    let before = lab.ended.as_ref().map(|(_, before)| before);
    let matchbox = Matchbox { board, drawn, learner, before, look };
    let noun = if learner.kind() == LearnerKind::Menace { "Box" } else { "Position" };
    let title = format!(
        "{noun} {} of {}{}",
        place + 1,
        boxes.len(),
        if matchbox.was_refilled() { ", refilled" } else { "" }
    );
    parts::frame(&title, theme::FAINT).render(layout.matchbox.0, buffer);
    matchbox.draw(&layout.matchbox.1, buffer);

    if browsing {
        draw_wall(lab, &boxes, place, layout, buffer);
    } else {
        status::draw(lab, layout.status, buffer);
        draw_chart(lab, layout.chart, buffer);
    }
    draw_choices(lab, layout.choices, buffer);
    let [upper, lower] = keys(lab);
    parts::key_row(upper, 1, buffer);
    parts::footer(lower, buffer);
}

/// Each move that the learner chose in this game, and what came of it.
fn draw_choices(lab: &Lab, area: Rect, buffer: &mut Buffer) {
    let (learner, width) = (&lab.run.learner, area.width - FRAME_WIDTH);
    let (title, about) = match learner.kind() {
        LearnerKind::Menace => (
            "Beads drawn",
            "There is a box for each position, and a colour of bead for each move. MENACE moves by drawing a bead.",
        ),
        LearnerKind::Prover => (
            "Moves tried",
            "The prover keeps what it knows of each move. \"Safe\" can't lose, \"no win\" can't win, and ? is not known yet.",
        ),
    };
    let choices = lab.choices();
    let roomy = 2 * choices.len() <= usize::from(area.height - 2);
    let entry = |&(board, cell)| {
        let pointer = Span::from(if lab.open_box().0 == board { "▸" } else { " " });
        let (sign, result) =
            match (&learner.mind, lab.ended.as_ref().map(|(_, before)| &before.mind)) {
                (Mind::Menace(now), Some(Mind::Menace(before))) => (
                    matchbox::bead(cell, 1),
                    format!(
                        "{} → {}",
                        before.beads_when_opened(board, cell),
                        now.beads(board, cell)
                    )
                    .into(),
                ),
                (Mind::Menace(now), _) => (
                    matchbox::bead(cell, 1),
                    format!("one of {}", now.beads_when_opened(board, cell)).into(),
                ),
                (Mind::Prover(prover), _) => (
                    parts::mark(board.turn()),
                    board
                        .play(cell)
                        .map(|next| matchbox::knowledge(prover.bounds(next)))
                        .unwrap_or_default(),
                ),
            };
        let heading = Line::from_iter([pointer, sign, format!(" {}", phrase(cell)).into()]);
        [Some(heading), roomy.then(|| Line::from_iter(["   ".into(), result]))]
    };
    let lines = if choices.is_empty() || matches!(lab.mode, Mode::Browsing(_)) {
        theme::wrap(about, width, theme::FAINT)
    } else {
        choices.iter().flat_map(entry).flatten().collect()
    };
    Paragraph::new(lines).block(parts::frame(title, theme::FAINT)).render(area, buffer);
}

fn draw_chart(lab: &Lab, area: Rect, buffer: &mut Buffer) {
    let rows = lab.run.curve.chart((area.width - FRAME_WIDTH).into(), (area.height - 2).into());
    let line = |(label, bars)| {
        Line::from_iter([Span::styled(label, theme::FAINT), Span::styled(bars, theme::LOSS)])
    };
    Paragraph::new(Vec::from_iter(rows.into_iter().map(line)))
        .block(parts::frame("Games lost", theme::FAINT))
        .render(area, buffer);
}

/// One character for each box.
fn draw_wall(lab: &Lab, boxes: &[Shape], chosen: usize, layout: &LabLayout, buffer: &mut Buffer) {
    let sign = |(place, &shape): (usize, &Shape)| {
        let (sign, style) = if lab.run.learner.has_learned(shape) {
            ("■", theme::STRONG)
        } else {
            ("·", theme::FAINT)
        };
        if place == chosen {
            Span::styled("▸", theme::STRONG.reversed())
        } else {
            Span::styled(sign, style)
        }
    };
    let signs = Vec::from_iter(boxes.iter().enumerate().map(sign));
    let (area, in_a_row) = (layout.wall(), layout.boxes_in_a_row());
    let hidden = (chosen / in_a_row + 1).saturating_sub((area.height - 2).into());
    let rows =
        Vec::from_iter(signs.chunks(in_a_row).skip(hidden).map(|row| Line::from(row.to_vec())));
    let used = boxes.iter().filter(|&&shape| lab.run.learner.has_learned(shape)).count();
    let title = format!("All {}: it has learned in the {used} marked ■", boxes.len());
    Paragraph::new(rows).block(parts::frame(&title, theme::FAINT)).render(area, buffer);
}

fn keys(lab: &Lab) -> [Vec<Binding>; 2] {
    let always = [keymap::CLOSE, keymap::HELP, keymap::QUIT];
    let upper = match lab.mode {
        Mode::AskingToReset => return [vec![], vec![keymap::YES, keymap::CLOSE.hinted("no")]],
        Mode::Browsing(_) => {
            return [vec![], [[keymap::BOXES.hinted("choose a box")].as_slice(), &always].concat()];
        }
        Mode::Paused if lab.waits_for_class() => vec![keymap::NUMBERS],
        Mode::Paused if lab.plays_class() => vec![keymap::RUN.hinted("next game")],
        Mode::Paused => vec![keymap::RUN, keymap::ONE_MOVE, keymap::FASTER, keymap::SLOWER],
        Mode::Drilling(_) => vec![keymap::RUN.hinted("stop")],
        Mode::Running => {
            vec![keymap::RUN.hinted("pause"), keymap::FASTER, keymap::SLOWER]
        }
    };
    let upper = upper.into_iter().chain([keymap::DRILL, keymap::OPPONENT, keymap::SIDES]).collect();
    [upper, [keymap::BOXES, keymap::BROWSE, keymap::RESET].into_iter().chain(always).collect()]
}
