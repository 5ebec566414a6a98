//! Whose turn it is, or who has won: as a picture for those who can't read, and in words.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::Advice;
use crate::game::{ByMark, Game, Mark, Outcome, Position};
use crate::record::Side;
use crate::sentences::{self, say};
use crate::tui::theme;
use crate::tui::widgets::art::Glyph;
use crate::tui::widgets::celebration::Celebration;
use crate::tui::widgets::lettering::{self, Letter};
use crate::tui::widgets::parts;
use crate::words::{Look, fit, sentences_in};

/// The width of "WINS", at its smallest.
pub const BANNER: u16 = 17;

pub struct Status<'a> {
    pub game: &'a Game,
    pub outcome: Option<Outcome>,
    pub sides: ByMark<Side>,
    pub advice: Advice,
    pub celebration: Option<Celebration>,
}

impl Status<'_> {
    /// `picture` is how many rows the picture has, if any.
    pub fn draw(&self, picture: u16, area: Rect, look: Look, buffer: &mut Buffer) {
        let frame = match self.outcome {
            None => parts::frame(&say!("panel-turn"), theme::mark(self.game.position().turn())),
            Some(Outcome::Win(mark)) => parts::frame(&say!("panel-result"), theme::mark(mark)),
            Some(Outcome::Draw) => parts::frame(&say!("panel-result"), Style::new()),
        };
        let mut inner = frame.inner(area);
        frame.render(area, buffer);
        let words = self.words(picture > 0, inner.width, look);
        if picture > 0 {
            // As if the words had three rows, so that the picture keeps its place.
            let padding =
                inner.height.saturating_sub(picture + (words.len() as u16).max(3)).div_ceil(2);
            let top = Rect { y: inner.y + padding, height: picture, ..inner };
            self.draw_picture(top, look, buffer);
            let below = inner.bottom() - top.bottom();
            let gap = below.saturating_sub(words.len() as u16).min(1 + padding / 3);
            inner = Rect { y: top.bottom() + gap, height: below - gap, ..inner };
        }
        let is_centred = picture > 0 && (self.outcome.is_some() || inner.width > 34);
        let words = Text::from(words);
        if is_centred { words.centered() } else { words }.render(inner, buffer);
    }

    /// All that it shows, for someone who can't see it.
    pub fn sentences(&self) -> Vec<String> {
        let name = |mark: Mark| sentences::name(&self.sides[mark].name);
        let position = self.game.position();
        let mut said = match self.outcome {
            None => vec![sentences::turn(position), name(position.turn())],
            Some(Outcome::Win(mark)) => vec![say!("wins", mark), cheer(&self.sides, mark, name)],
            Some(Outcome::Draw) => vec![say!("panel-drawn")],
        };
        said.extend(self.advice.iter().map(|(words, _)| words.clone()));
        said
    }

    /// All the rows that are not part of the picture.
    pub fn words(&self, has_picture: bool, width: u16, look: Look) -> Vec<Line<'static>> {
        let mut rows = self.headline(has_picture, width, look);
        rows.extend(theme::wrap_all(&self.advice, width, look));
        rows
    }

    /// With no picture, in so many rows. The last sentences go first, and then the headline.
    pub fn words_within(&self, width: u16, most: usize, look: Look) -> Vec<Line<'static>> {
        let headline = self.headline(false, width, look);
        let mut advice = self.advice.clone();
        loop {
            let rows = theme::wrap_all(&advice, width, look);
            if headline.len() + rows.len() <= most {
                return [headline, rows].concat();
            }
            if !drop_last_sentence(&mut advice) {
                return rows;
            }
        }
    }

    fn headline(&self, has_picture: bool, width: u16, look: Look) -> Vec<Line<'static>> {
        let mut rows = Vec::new();
        match self.outcome {
            None if has_picture => {}
            None => {
                let turn = self.game.position().turn();
                let fixed = say!("panel-to-move", mark = turn, name = "").width() as u16;
                let name = self.name(turn, width.saturating_sub(fixed), look);
                rows.push(with_mark(turn, say!("panel-to-move", name, mark = parts::GAPS[0])));
            }
            Some(Outcome::Win(mark)) => {
                let cheer = self.cheer(mark, width, look);
                let wins = say!("wins", mark = parts::GAPS[0]);
                rows.push(with_mark(mark, sentences::paragraph([wins.clone(), cheer.clone()])));
                if rows[0].width() > width.into() {
                    rows[0] = with_mark(mark, wins);
                    rows.extend(theme::wrap(&cheer, width, theme::STRONG));
                }
            }
            Some(Outcome::Draw) => {
                rows.extend(theme::wrap(&say!("panel-drawn"), width, theme::STRONG))
            }
        }
        rows
    }

    fn cheer(&self, winner: Mark, width: u16, look: Look) -> String {
        cheer(&self.sides, winner, |whom| self.name(whom, width - 1, look))
    }

    fn name(&self, mark: Mark, width: u16, look: Look) -> String {
        fit(&look.spell(&sentences::name(&self.sides[mark].name)), width.into())
    }

    fn draw_picture(&self, area: Rect, look: Look, buffer: &mut Buffer) {
        let mark = match self.outcome {
            None => self.game.position().turn(),
            Some(Outcome::Win(winner)) => winner,
            Some(Outcome::Draw) => {
                let style = |place| theme::mark(Mark::after(place));
                return self.draw_banner(
                    say!("banner-draw"),
                    lettering::EVEN,
                    style,
                    area,
                    look,
                    buffer,
                );
            }
        };
        let side = 2 * area.height;
        // The mark and the banner are in the middle together, and the mark stays put when one comes.
        let room = area.width - side - 1;
        let banner = (BANNER * (room / BANNER).min(area.height / 3)).max(room.min(BANNER));
        let indent = area.width.saturating_sub(side + 2 + banner) / 2;
        let square = Rect { x: area.x + indent, width: side, ..area };
        Glyph::centred(mark, square, side).draw(square, theme::mark(mark), look, buffer);
        let left = square.right() + 2.min(area.right() - square.right() - banner);
        let beside = Rect { x: left, width: area.right() - left - indent, ..area };
        if self.outcome.is_some() {
            return self.draw_banner(
                say!("banner-wins"),
                lettering::CUP,
                |_| Style::new(),
                beside,
                look,
                buffer,
            );
        }
        let mut rows = vec![
            Line::styled(self.name(mark, beside.width, look), theme::STRONG),
            parts::filled(
                &say!("label-to-move", mark = parts::GAPS[0]),
                [parts::mark(mark)],
                Style::new(),
            ),
        ];
        if let Some(last) = self.game.last_move()
            && !self.game.variant().is_three_by_three()
        {
            rows.push(Line::styled(
                say!("panel-last-move", mark = mark.opponent(), cell = last),
                theme::FAINT,
            ));
        }
        let down = (area.height - 2) / 2;
        Text::from(rows)
            .render(Rect { y: area.y + down, height: area.height - down, ..beside }, buffer);
    }

    fn draw_banner(
        &self,
        word: String,
        picture: &str,
        style: impl Fn(usize) -> Style,
        area: Rect,
        look: Look,
        buffer: &mut Buffer,
    ) {
        let sign = lettering::or_picture(word.clone(), picture, area.width);
        let scale = lettering::scale_for(&sign, area);
        if look.is_ascii() || scale == 0 {
            let spaced = String::from_iter(look.spell(&word).chars().flat_map(|c| [' ', c, ' ']));
            return parts::centred(Span::styled(spaced, theme::CHOSEN), area, 0, buffer);
        }
        lettering::draw(&sign, scale, area, buffer, |place| {
            let mut letter = Letter { style: style(place), lift: 0 };
            if let Some(party) = self.celebration {
                letter.lift = 2 * party.lift(place);
                if let Some(colour) = party.colour(place)
                    && self.outcome != Some(Outcome::Draw)
                {
                    letter.style = Style::new().fg(colour);
                }
            }
            letter
        });
    }
}

/// What is said after a win. A computer that beats a person gets no praise.
pub fn cheer(sides: &ByMark<Side>, winner: Mark, name: impl Fn(Mark) -> String) -> String {
    let loser = winner.opponent();
    if sides[winner].is_program() && !sides[loser].is_program() {
        say!("good-try", name = name(loser))
    } else {
        say!("well-done", name = name(winner))
    }
}

/// Unless it is the only one. It says whether it has.
fn drop_last_sentence(advice: &mut Advice) -> bool {
    let Some((text, _)) = advice.last_mut() else { return false };
    let kept = text.len() - sentences_in(text).next_back().map_or(0, str::len);
    if kept > 0 {
        text.truncate(kept);
        return true;
    }
    advice.len() > 1 && advice.pop().is_some()
}

fn with_mark(mark: Mark, sentence: String) -> Line<'static> {
    parts::filled(&sentence, [parts::mark(mark)], theme::STRONG)
}
