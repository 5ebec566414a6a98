use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::layout::LabLayout;
use super::matchbox::{self, Matchbox};
use super::{Action, Lab, Mode, status};
use crate::game::{Board, Cell, Position, Variant};
use crate::learn::{LearnerKind, Mind, Shape};
use crate::players::Player;
use crate::training::{Opponent, USUAL_LEVEL};
use crate::tui::screen::{Canvas, Intent};
use crate::tui::theme;
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::layout::FRAME_WIDTH;
use crate::tui::widgets::parts;
use crate::words::{Look, phrase};

pub fn draw(lab: &Lab, canvas: &mut Canvas<Action>) {
    let Some(layout) = LabLayout::new(canvas.window()) else {
        return parts::too_small_for_this(canvas.buffer);
    };
    draw_panels(lab, &layout, canvas.look, canvas.buffer);
    for cell in Variant::CLASSIC.cells() {
        canvas.on_click(layout.game.1.cell_area(cell), Intent::Screen(Action::Play(cell)));
    }
    if let Mode::Browsing(chosen) = lab.mode {
        let first = hidden_rows(chosen, &layout) * layout.boxes_in_a_row();
        let points = layout.wall().inner(Margin::new(2, 1)).positions();
        for (place, point) in (first..lab.boxes().len()).zip(points) {
            canvas.on_click(
                Rect::new(point.x, point.y, 1, 1),
                Intent::Screen(Action::OpenBox(place)),
            );
        }
    }
}

pub fn subtitle(lab: &Lab) -> String {
    let seat = if let [seat] = lab.seats { format!(" ({seat})") } else { String::new() };
    let opponent =
        match lab.opponents.get() {
            Opponent::Itself => "itself",
            Opponent::Player(Player::Level(level)) => level.name(),
            Opponent::Player(Player::Learner(memory)) => memory.kind.name(),
            Opponent::Player(Player::Human(_) | Player::Program(_)) => {
                if lab.is_drilling_for_class() { USUAL_LEVEL.name() } else { "the class" }
            }
        };
    format!("the lab: {}{seat} against {opponent}", lab.run.learner.kind().name())
}

fn draw_panels(lab: &Lab, layout: &LabLayout, look: Look, buffer: &mut Buffer) {
    let learner = &lab.run.learner;
    let (board, drawn) = lab.open_box();
    let boxes = lab.boxes();
    let browsing = matches!(lab.mode, Mode::Browsing(_));
    let place = boxes.binary_search(&Shape::of(board)).unwrap_or(0);
    let number = lab.run.tally.games() + u64::from(lab.ended.is_none());
    let mut game = BoardView::new(board, look);
    let mut title = "On the lid".to_owned();
    if !browsing {
        title = format!("Game {number}");
        game.position = lab.game.position();
        game.last = lab.game.last_move();
    }
    parts::frame(&title, theme::FAINT).render(layout.game.0, buffer);
    game.draw(&layout.game.1, buffer);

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
}

/// Each move that the learner chose in this game, and what came of it.
fn draw_choices(lab: &Lab, area: Rect, buffer: &mut Buffer) {
    let (title, about) = match lab.run.learner.kind() {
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
    let mut rows = Vec::new();
    if choices.is_empty() || matches!(lab.mode, Mode::Browsing(_)) {
        rows = theme::wrap(about, area.width - FRAME_WIDTH, theme::FAINT);
    } else {
        for (board, cell) in choices {
            let pointer = Span::from(if lab.open_box().0 == board { "▸" } else { " " });
            let sign = match lab.run.learner.kind() {
                LearnerKind::Menace => matchbox::bead(cell, 1),
                LearnerKind::Prover => parts::mark(board.turn()),
            };
            rows.push(Line::from_iter([pointer, sign, format!(" {}", phrase(cell)).into()]));
            if roomy {
                rows.push(Line::from_iter(["   ".into(), result_of(lab, board, cell)]));
            }
        }
    }
    Paragraph::new(rows).block(parts::frame(title, theme::FAINT)).render(area, buffer);
}

fn result_of(lab: &Lab, board: Board, cell: Cell) -> Span<'static> {
    let before = lab.ended.as_ref().map(|(_, before)| &before.mind);
    match (&lab.run.learner.mind, before) {
        (Mind::Menace(now), Some(Mind::Menace(before))) => {
            format!("{} → {}", before.beads_when_opened(board, cell), now.beads(board, cell)).into()
        }
        (Mind::Menace(now), _) => format!("one of {}", now.beads_when_opened(board, cell)).into(),
        (Mind::Prover(prover), _) => match board.play(cell) {
            Ok(next) => matchbox::knowledge(prover.bounds(next)),
            Err(_) => Span::default(),
        },
    }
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
    let area = layout.wall();
    let in_a_row = layout.boxes_in_a_row();
    let hidden = hidden_rows(chosen, layout);
    let rows =
        Vec::from_iter(signs.chunks(in_a_row).skip(hidden).map(|row| Line::from(row.to_vec())));
    let used = boxes.iter().filter(|&&shape| lab.run.learner.has_learned(shape)).count();
    let title = format!("All {}: it has learned in the {used} marked ■", boxes.len());
    Paragraph::new(rows).block(parts::frame(&title, theme::FAINT)).render(area, buffer);
}

/// How many rows of the wall are hidden, so that the chosen box is in sight.
fn hidden_rows(chosen: usize, layout: &LabLayout) -> usize {
    (chosen / layout.boxes_in_a_row() + 1).saturating_sub((layout.wall().height - 2).into())
}
