use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::style::Style;

use super::Recap;
use crate::learn::{Mind, Shape};
use crate::sentences::{self, say};
use crate::training::{RECENT, Summary};
use crate::tui::canvas::Canvas;
use crate::tui::keys::Direction;
use crate::tui::theme;
use crate::tui::widgets::layout::{self, FRAME_WIDTH};
use crate::tui::widgets::lettering;
use crate::tui::widgets::matchbox::Beads;
use crate::tui::widgets::page::Page;
use crate::tui::widgets::panel::Advice;

const WIDTH: u16 = 78;
/// The rows of the large figures, at most.
const LARGEST_SIGN: u16 = 12;

/// For the back row, the fall in MENACE's losses stands over the words.
pub fn draw(recap: &Recap, canvas: &mut Canvas<Direction>) {
    let page = page(recap, canvas.window());
    let Summary { early, recent, shelf, .. } = &recap.summary;
    if is_trained(&recap.summary) && matches!(shelf.learner.mind, Mind::Menace(_)) {
        let body = layout::body(canvas.window());
        let above = Rect { height: page.area.y - body.y, ..body };
        let sign = above.centered_vertically(Constraint::Max(LARGEST_SIGN));
        let figures = format!("{} → {}", early.losses, recent.losses);
        let sign = sign.inner(Margin::new(1, sign.height / 5));
        lettering::fill(&figures, theme::GO, sign, canvas.look, canvas.buffer);
    }
    page.draw(recap.scroll, |direction| direction, canvas);
}

pub fn page(recap: &Recap, window: Size) -> Page {
    let body = layout::body(window).centered_horizontally(Constraint::Max(WIDTH));
    let rows = theme::wrap_all(&words(&recap.summary), body.width - FRAME_WIDTH, recap.look);
    let height = body.height.min(rows.len() as u16 + 2);
    let spare = body.height - height;
    let area = Rect { y: body.y + spare.min(LARGEST_SIGN.max(spare / 2)), height, ..body };
    let name = sentences::learner(recap.summary.shelf.learner.kind());
    Page { title: say!("recap-title", name), area, rows }
}

/// Whether its first games and its latest are different ones.
fn is_trained(summary: &Summary) -> bool {
    summary.games >= 2 * RECENT as u64
}

fn words(summary: &Summary) -> Advice {
    let plain = |text| (text, Style::new());
    let Summary { shelf, early, recent, class, .. } = summary;
    let learner = &shelf.learner;
    let headline = match learner.mind {
        Mind::Menace(_) if is_trained(summary) => {
            say!("recap-losses", games = RECENT, early = early.losses, recent = recent.losses)
        }
        Mind::Prover(_) if learner.is_unbeatable() => say!("lab-unbeatable"),
        Mind::Menace(_) | Mind::Prover(_) => say!("recap-needs-training"),
    };
    let mut words = vec![(headline, theme::STRONG)];
    words.extend(favourite(summary).map(plain));
    words.push(plain(sentences::boxes_used(shelf)));
    words.extend(sentences::class_scores(*class).into_iter().map(plain));
    words.push(plain(match learner.mind {
        Mind::Menace(_) => say!("recap-how-menace-learns"),
        Mind::Prover(_) => say!("recap-how-the-prover-learns"),
    }));
    words.extend([plain(String::new()), (say!("to-talk-about"), theme::STRONG_GO)]);
    let questions = [say!("recap-question-1"), say!("recap-question-2"), say!("recap-question-3")];
    words.extend(questions.map(|question| plain(format!("• {question}"))));
    words
}

/// MENACE's first move, if it plays X.
fn favourite(Summary { shelf, .. }: &Summary) -> Option<String> {
    let Mind::Menace(menace) = &shelf.learner.mind else { return None };
    let beads = Beads::as_kept(menace, Shape::EMPTY.board());
    let cell = beads.favourite()?;
    Some(say!("recap-favourite", place = sentences::place(cell), share = beads.percent(cell)))
}
