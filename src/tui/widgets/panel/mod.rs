//! What is beside the board: the status, the score, the moves and the buttons.

mod card;
mod moves;
mod score;
mod status;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::widgets::{Clear, Widget};

pub use card::{Card, ListPlace};
pub use score::Score;
pub use status::{Status, cheer};

use super::button;
use super::layout::{FRAME_WIDTH, stacked};
use crate::coach::Mistake;
use crate::game::ByMark;
use crate::tui::canvas::Canvas;
use crate::tui::request::Intent;

/// What the status says under its headline.
pub type Advice = Vec<(String, Style)>;

pub struct Panel<'a, A> {
    pub status: Status<'a>,
    /// What a click on the status does.
    pub on_status: Option<Intent<A>>,
    /// What a click on each name does.
    pub on_name: ByMark<Option<Intent<A>>>,
    /// Practice has players but no score.
    pub score: Option<Score>,
    /// Those that the list of moves marks.
    pub mistakes: &'a [Mistake],
}

/// How many rows a button has in a panel of this size. With none, the footer must do.
pub fn button_height(panel: Rect) -> u16 {
    if panel.width < 24 {
        return 0;
    }
    match panel.height {
        44.. => 5,
        17.. => 3,
        10.. => 1,
        _ => 0,
    }
}

/// Clears an area, and all that is under it down to the window's edge.
fn over_the_footer<A>(area: Rect, canvas: &mut Canvas<A>) -> Rect {
    let area = Rect { height: canvas.buffer.area.bottom() - area.y, ..area };
    Clear.render(area, canvas.buffer);
    canvas.cover(area);
    area
}

/// The rows of each part of a panel.
#[derive(Clone, Copy)]
struct Heights {
    picture: u16,
    status: u16,
    score: u16,
}

impl<A: Clone> Panel<'_, A> {
    pub fn draw(self, area: Rect, canvas: &mut Canvas<A>) {
        canvas.tell_of(self.status.game);
        canvas.announce(self.status.sentences());
        let button = button_height(area);
        if button == 0 {
            return self.draw_bare(area, canvas);
        }
        let room = area.height - 2 * button;
        let Heights { picture, status, score } = self.heights(area, room, canvas);
        let spare = room - status - score;
        let moves = moves::height(self.status.game, spare, area.width - FRAME_WIDTH);
        let rows = [status + spare - moves, score, moves, 2 * button];
        let [status, score, moves, buttons] = stacked(rows, area);

        self.status.draw(picture, status, canvas.look, canvas.buffer);
        score::draw(self.score, &self.status.sides, self.on_name, score, canvas);
        moves::draw(self.status.game, self.mistakes, moves, canvas.buffer);
        if let Some(intent) = self.on_status {
            canvas.on_click(status, intent);
        }
        button::draw_all(buttons, canvas);
    }

    /// The words come first. To make room for them the score shrinks, and then the picture goes.
    fn heights(&self, area: Rect, room: u16, canvas: &Canvas<A>) -> Heights {
        let width = area.width - FRAME_WIDTH;
        // It is no larger than leaves room for a banner, unless that would be too small to make out.
        let widest = width.saturating_sub(status::BANNER + 1) / 2;
        let picture = (area.height / 5).min(widest).clamp(3, 12);
        let [full, brief] = score::heights(self.score, area, canvas.look);
        for (picture, score) in [(picture, full), (picture, brief), (0, full), (0, brief), (0, 0)] {
            let words = self.status.words(picture > 0, width, canvas.look).len() as u16;
            let status = 2 + picture + picture / 6 + words.max(3);
            if status + score <= room {
                return Heights { picture, status, score };
            }
        }
        Heights { picture: 0, status: room, score: 0 }
    }

    /// With no room for frames: the status, and the score if a row is left.
    fn draw_bare(self, mut area: Rect, canvas: &mut Canvas<A>) {
        let most = canvas.buffer.area.bottom() - area.y;
        let mut rows = self.status.words_within(area.width, most.into(), canvas.look);
        if rows.len() > area.height.into() {
            // The end of a sentence matters more than the footer.
            area = over_the_footer(area, canvas);
        } else if let Some(score) = self.score
            && rows.len() < area.height.into()
        {
            rows.resize(rows.len().max(3), Default::default());
            rows.push(score.in_one_row(&self.status.sides, area.width, canvas.look));
        }
        Text::from(rows).centered().render(area, canvas.buffer);
        if let Some(intent) = self.on_status {
            canvas.on_click(area, intent);
        }
    }
}
