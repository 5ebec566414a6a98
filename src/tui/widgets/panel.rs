//! The status, the score and the moves so far.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::layout::{FRAME_WIDTH, FRAMED_PANEL_HEIGHT};
use super::parts;
use crate::coach::Review;
use crate::engine::Analysis;
use crate::game::{ByMark, Game, Mark, Outcome, Position};
use crate::tui::theme;
use crate::words::{Look, describe, fit};

const SCORE_HEIGHT: u16 = 5;

/// What the status says under its headline.
pub type Advice = Vec<(String, Style)>;

pub struct Score {
    pub wins: ByMark<u32>,
    pub draws: u32,
}

pub struct Panel<'a> {
    pub game: &'a Game,
    pub outcome: Option<Outcome>,
    pub names: ByMark<&'a str>,
    /// A replay has players but no score.
    pub score: Option<Score>,
    pub computer_beat_person: bool,
    pub advice: Advice,
    pub review: Option<&'a Review>,
    pub look: Look,
}

impl Panel<'_> {
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        if area.height < FRAMED_PANEL_HEIGHT || area.width < 24 {
            return self.draw_bare(area, buffer);
        }
        let width = area.width - FRAME_WIDTH;
        let game = self.game;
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

        let (title, border) = match self.outcome {
            None => ("Turn", theme::mark(game.position().turn())),
            Some(Outcome::Win(mark)) => ("Result", theme::mark(mark)),
            Some(Outcome::Draw) => ("Result", Style::new()),
        };
        Paragraph::new(status).block(parts::frame(title, border)).render(status_area, buffer);
        let score = Paragraph::new(self.score(width));
        score
            .block(parts::frame(
                if self.score.is_some() { "Score" } else { "Players" },
                theme::FAINT,
            ))
            .render(score_area, buffer);
        if moves_area.height > 2 {
            let moves = Paragraph::new(self.latest_moves(moves_area.height - 2, width));
            moves.block(parts::frame("Moves", theme::FAINT)).render(moves_area, buffer);
        }
    }

    /// With no room for frames: the status, then the score and the moves if rows are left.
    fn draw_bare(&self, area: Rect, buffer: &mut Buffer) {
        let mut lines = self.status(area.width);
        if lines.len() > area.height.into() {
            // The end of a sentence matters more than the footer.
            let footer = buffer.area.rows().next_back().unwrap_or(area);
            Clear.render(footer, buffer);
            return Text::from(lines)
                .centered()
                .render(Rect { height: footer.bottom() - area.y, ..area }, buffer);
        }
        if let Some(score) = &self.score
            && lines.len() < area.height.into()
        {
            lines.resize(lines.len().max(3), Line::default());
            let wins = |mark| [parts::mark(mark), format!(" {}  ", score.wins[mark]).into()];
            let draws = Span::styled(format!("Draws {}", score.draws), theme::FAINT);
            lines.push(Mark::BOTH.into_iter().flat_map(wins).chain([draws]).collect());
        }
        let rows_left = area.height.saturating_sub(lines.len() as u16 + 1);
        if rows_left > 1 && area.width > 24 {
            lines.push(Line::default());
            lines.extend(self.latest_moves(rows_left, area.width));
        }
        Text::from(lines).centered().render(area, buffer);
    }

    fn status(&self, width: u16) -> Vec<Line<'static>> {
        let position = self.game.position();
        let name = |mark, room: u16| fit(&self.name(mark), room.into());
        let headline = |mark, words: String| {
            Line::from_iter([parts::mark(mark), Span::styled(words, theme::STRONG)])
        };
        let mut lines = match self.outcome {
            None => {
                let turn = position.turn();
                vec![headline(turn, format!(" to move: {}", name(turn, width - 11)))]
            }
            Some(Outcome::Win(mark)) => {
                let cheer = if self.computer_beat_person {
                    "Good try!".to_owned()
                } else {
                    format!("Well done, {}!", name(mark, width - 1))
                };
                let one_line = headline(mark, format!(" wins! {cheer}"));
                if one_line.width() <= width.into() {
                    vec![one_line]
                } else {
                    [
                        vec![headline(mark, " wins!".into())],
                        theme::wrap(&cheer, width, theme::STRONG),
                    ]
                    .concat()
                }
            }
            Some(Outcome::Draw) => vec![Line::styled("Draw! Well played.", theme::STRONG)],
        };
        lines.extend(
            self.advice
                .iter()
                .flat_map(|(text, style)| theme::wrap(&self.look.spell(text), width, *style)),
        );
        lines
    }

    fn name(&self, mark: Mark) -> String {
        self.look.spell(self.names[mark]).into_owned()
    }

    fn score(&self, width: u16) -> Vec<Line<'static>> {
        let row = |lead: [Span<'static>; 2], name: &str, style, count: Option<u32>| {
            let count = count.map(|count| format!(" {count}")).unwrap_or_default();
            let name = parts::column(name, usize::from(width) - 4 - count.len());
            let rest = [" ".into(), Span::styled(name, style), Span::styled(count, theme::STRONG)];
            Line::from_iter(lead.into_iter().chain(rest))
        };
        let seat = |mark| {
            let to_move = self.outcome.is_none() && self.game.position().turn() == mark;
            let lead = [if to_move { "▸ " } else { "  " }.into(), parts::mark(mark)];
            row(
                lead,
                &self.name(mark),
                Style::new(),
                self.score.as_ref().map(|score| score.wins[mark]),
            )
        };
        let draws = self
            .score
            .as_ref()
            .map(|score| row(["  ".into(), " ".into()], "Draws", theme::FAINT, Some(score.draws)));
        Mark::BOTH.map(seat).into_iter().chain(draws).collect()
    }

    fn latest_moves(&self, rows: u16, width: u16) -> Vec<Line<'static>> {
        let game = self.game;
        let hidden = game.moves().len().saturating_sub(rows.into());
        let digits = game.moves().len().to_string().len();
        let moves = game.moves().iter().enumerate().skip(hidden).map(|(ply, &cell)| {
            let mut line = Line::from_iter([
                Span::styled(format!("{:digits$} ", ply + 1), theme::FAINT),
                parts::mark(Mark::after(ply)),
                format!(" {} ", describe(cell, game.variant())).into(),
            ]);
            let room = usize::from(width).saturating_sub(line.width());
            let note = match self.review.and_then(|review| review.at(ply)) {
                Some(_) if room >= "? mistake".len() => "? mistake",
                Some(_) => "?",
                None => "",
            };
            line.push_span(Span::styled(format!("{note:>room$}"), theme::LOSS));
            line
        });
        moves.collect()
    }
}

/// What the values on a large board mean.
pub fn worth(analysis: &Analysis, lettered: bool) -> String {
    let key = if lettered { "W wins, L loses, = draws." } else { "The cells show what is sure." };
    match analysis.best.iter().next().filter(|_| analysis.value().is_none()) {
        Some(guess) if analysis.moves.iter().any(|(_, proof)| proof.is_some()) => {
            format!("{key} {guess} looks best, but that is a guess.")
        }
        Some(guess) => format!("Nothing is sure yet. {guess} looks best, but that is a guess."),
        None => key.to_owned(),
    }
}
