//! The status, the score and the moves so far.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget};

use super::parts;
use crate::game::{Game, Mark, Outcome, Position};
use crate::notation::describe;
use crate::series::Series;
use crate::text::fit;
use crate::tui::layout::FRAMED_PANEL_HEIGHT;
use crate::tui::theme;

/// What a frame and its padding take from a box's width.
const FRAME_WIDTH: u16 = 4;
const SCORE_HEIGHT: u16 = 5;

pub struct Panel<'a> {
    pub series: &'a Series,
    /// What to do next, or why the last key did nothing.
    pub advice: (String, Style),
}

impl Panel<'_> {
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        if area.height < FRAMED_PANEL_HEIGHT || area.width < 24 {
            return self.draw_bare(area, buffer);
        }
        let width = area.width - FRAME_WIDTH;
        let game = self.series.game();
        let status = self.status(width);
        let status_height = (status.len() as u16 + 2).max(6);
        let score_height =
            if status_height + SCORE_HEIGHT <= area.height { SCORE_HEIGHT } else { 0 };
        let [status_area, score_area, moves_area] = Layout::vertical([
            Constraint::Length(status_height),
            Constraint::Length(score_height),
            Constraint::Max(game.variant().cells().len() as u16 + 2),
        ])
        .areas(area);

        let (title, border) = match game.position().outcome() {
            None => ("Turn", theme::mark(game.position().turn())),
            Some(Outcome::Win(mark)) => ("Result", theme::mark(mark)),
            Some(Outcome::Draw) => ("Result", Style::new()),
        };
        Paragraph::new(status).block(parts::frame(title, border)).render(status_area, buffer);
        let score = Paragraph::new(self.score(width));
        score.block(parts::frame("Score", theme::FAINT)).render(score_area, buffer);
        if moves_area.height > 2 {
            let moves = Paragraph::new(latest_moves(game, moves_area.height - 2));
            moves.block(parts::frame("Moves", theme::FAINT)).render(moves_area, buffer);
        }
    }

    /// With no room for frames: the status, and the score if a row is left.
    fn draw_bare(&self, area: Rect, buffer: &mut Buffer) {
        let mut lines = self.status(area.width);
        if lines.len() < area.height.into() {
            lines.resize(lines.len().max(3), Line::default());
            let wins =
                |mark| [parts::mark(mark), format!(" {}  ", self.series.seat(mark).wins).into()];
            let draws = Span::styled(format!("Draws {}", self.series.draws()), theme::FAINT);
            lines.push(Mark::BOTH.into_iter().flat_map(wins).chain([draws]).collect());
        }
        Text::from(lines).centered().render(area, buffer);
    }

    fn status(&self, width: u16) -> Vec<Line<'static>> {
        let position = self.series.game().position();
        let name = |mark, room: u16| fit(&self.series.seat(mark).name, room.into());
        let headline = |mark, words: String| {
            Line::from_iter([parts::mark(mark), Span::styled(words, theme::STRONG)])
        };
        let mut lines = match position.outcome() {
            None => {
                let turn = position.turn();
                vec![headline(turn, format!(" to move: {}", name(turn, width - 11)))]
            }
            Some(Outcome::Win(mark)) => {
                let cheer = format!("Well done, {}!", name(mark, width - 1));
                let one_line = headline(mark, format!(" wins! {cheer}"));
                if one_line.width() <= width.into() {
                    vec![one_line]
                } else {
                    [
                        vec![headline(mark, " wins!".into())],
                        parts::wrap(&cheer, width, theme::STRONG),
                    ]
                    .concat()
                }
            }
            Some(Outcome::Draw) => vec![Line::styled("Draw! Well played.", theme::STRONG)],
        };
        lines.extend(parts::wrap(&self.advice.0, width, self.advice.1));
        lines
    }

    fn score(&self, width: u16) -> Vec<Line<'static>> {
        let position = self.series.game().position();
        let row = |lead: [Span<'static>; 2], name: &str, style, count: u32| {
            let count = format!(" {count}");
            let name = parts::column(name, usize::from(width) - 4 - count.len());
            let rest = [" ".into(), Span::styled(name, style), Span::styled(count, theme::STRONG)];
            Line::from_iter(lead.into_iter().chain(rest))
        };
        let seat = |mark| {
            let to_move = position.outcome().is_none() && position.turn() == mark;
            let seat = self.series.seat(mark);
            row(
                [if to_move { "▸ " } else { "  " }.into(), parts::mark(mark)],
                &seat.name,
                Style::new(),
                seat.wins,
            )
        };
        vec![
            seat(Mark::X),
            seat(Mark::O),
            row(["  ".into(), " ".into()], "Draws", theme::FAINT, self.series.draws()),
        ]
    }
}

fn latest_moves(game: &Game, rows: u16) -> Vec<Line<'static>> {
    let hidden = game.moves().len().saturating_sub(rows.into());
    let moves = game.moves().iter().enumerate().skip(hidden).map(|(ply, &cell)| {
        Line::from_iter([
            Span::styled(format!("{} ", ply + 1), theme::FAINT),
            parts::mark(Mark::after(ply)),
            format!(" {}", describe(cell, game.variant())).into(),
        ])
    });
    moves.collect()
}
