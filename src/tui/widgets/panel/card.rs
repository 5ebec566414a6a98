//! A panel that teaches: words in a frame, over a list and some buttons.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::{Advice, button_height, over_the_footer};
use crate::game::Mark;
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widgets::art::Glyph;
use crate::tui::widgets::layout::{FRAME_WIDTH, stacked};
use crate::tui::widgets::{button, parts};
use crate::words::{fit, sentences_in};

/// The words keep this many rows when they have fewer, so that what is under them stays put.
const USUAL_WORDS: u16 = 7;
/// In pixels. A larger X would be read as "wrong".
const LARGEST_MARK: u16 = 10;
/// A frame and one row.
const LEAST_LIST: u16 = 3;

pub struct Card {
    pub title: String,
    pub border: Style,
    /// It is drawn large over the words, where there is room.
    pub mark: Option<Mark>,
    pub words: Advice,
    /// The rows that the list has, and the fewest that are worth showing.
    pub list_rows: u16,
    pub least_list_rows: u16,
}

/// Where the list goes, with its frame, and how many rows of the window each of its own gets.
pub struct ListPlace {
    pub area: Rect,
    pub pitch: u16,
}

impl Card {
    /// It draws all but the list, and says where that goes if there is room for it.
    pub fn draw<A: Clone>(self, area: Rect, canvas: &mut Canvas<A>) -> Option<ListPlace> {
        canvas.announce([self.title.clone()]);
        canvas.announce(self.words.iter().map(|(words, _)| words.clone()));
        let height = button_height(area);
        if height == 0 {
            self.draw_bare(area, canvas);
            return None;
        }
        let rows = theme::wrap_all(&self.words, area.width - FRAME_WIDTH, canvas.look);
        let room = area.height - height * button::rows(canvas.controls).len() as u16;
        let spare = room.saturating_sub(2 + USUAL_WORDS.max(rows.len() as u16));
        let pitch = if spare > 2 * self.list_rows + 14 { 2 } else { 1 };
        let mut list = spare.min(pitch * self.list_rows + 1 + pitch);
        if self.list_rows == 0 || list < LEAST_LIST.max(self.least_list_rows + 2) {
            list = 0;
        }
        let [words, list, buttons] = stacked([room - list, list, area.height - room], area);
        self.draw_words(rows, words, canvas);
        button::draw_all(buttons, canvas);
        (!list.is_empty()).then_some(ListPlace { area: list, pitch })
    }

    fn draw_words<A>(&self, rows: Vec<Line>, area: Rect, canvas: &mut Canvas<A>) {
        let title = fit(&canvas.look.spell(&self.title), area.width.saturating_sub(5).into());
        let frame = parts::frame(&title, self.border);
        let mut inner = frame.inner(area);
        frame.render(area, canvas.buffer);
        let mut words = Text::from(rows);
        // The picture keeps its size and place, unless there are unusually many words.
        let usual = if inner.width > 34 { 5 } else { USUAL_WORDS };
        let spare = inner.height.saturating_sub(usual.max(words.height() as u16) + 1);
        if let Some(mark) = self.mark
            && spare >= 4
        {
            let picture =
                Rect { y: inner.y + 1, height: (spare - 1).min(LARGEST_MARK / 2), ..inner };
            Glyph::centred(mark, picture, LARGEST_MARK).draw(
                picture,
                theme::mark(mark),
                canvas.look,
                canvas.buffer,
            );
            inner = Rect {
                y: picture.bottom() + 1,
                height: inner.height - picture.height - 2,
                ..inner
            };
            words = words.centered();
        }
        words.render(inner, canvas.buffer);
    }

    /// With no room for frames. The words may cover the footer, and the last of them matter most.
    fn draw_bare<A>(&self, mut area: Rect, canvas: &mut Canvas<A>) {
        let title = canvas.look.spell(&self.title).into_owned();
        let mut rows = vec![Line::styled(
            fit(&title, area.width.into()),
            self.border.patch(theme::STRONG).not_dim(),
        )];
        let most = usize::from(canvas.buffer.area.bottom() - area.y).saturating_sub(1);
        rows.extend(self.last_words(area.width, most, canvas));
        if rows.len() > area.height.into() {
            area = over_the_footer(area, canvas);
        }
        Text::from(rows).centered().render(area, canvas.buffer);
    }

    /// All the words if they fit in so many rows, and else the last sentences that aren't faint.
    fn last_words<A>(&self, width: u16, most: usize, canvas: &Canvas<A>) -> Vec<Line<'static>> {
        let mut rows = theme::wrap_all(&self.words, width, canvas.look);
        rows.retain(|row| row.width() > 0);
        if rows.len() <= most {
            return rows;
        }
        rows.clear();
        for (text, style) in self.words.iter().rev().filter(|(_, style)| *style != theme::FAINT) {
            for sentence in sentences_in(text).rev() {
                let wrapped = theme::wrap(&canvas.look.spell(sentence.trim()), width, *style);
                if !rows.is_empty() && rows.len() + wrapped.len() > most {
                    return rows;
                }
                rows.splice(..0, wrapped);
            }
        }
        rows
    }
}
