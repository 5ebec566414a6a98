//! The steps of one game, with a dot for each puzzle solved, and a row to change the game.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Action, Puzzles};
use crate::coach::puzzle::Step;
use crate::sentences::{self, say};
use crate::sitting::PUZZLES_A_STEP;
use crate::tui::canvas::Canvas;
use crate::tui::request::Intent;
use crate::tui::theme;
use crate::tui::widgets::panel::ListPlace;
use crate::tui::widgets::parts;
use crate::words::fit;

pub const ROWS: u16 = 6;

pub fn draw(puzzles: &Puzzles, place: ListPlace, canvas: &mut Canvas<Action>) {
    let ListPlace { area, pitch } = place;
    let title = match puzzles.run.who() {
        Some(name) => {
            let name = fit(&canvas.look.spell(&name.to_string()), usize::from(area.width) - 12);
            say!("puzzles-path-of", name)
        }
        None => say!("puzzles-your-path"),
    };
    let frame = parts::frame(&title, theme::FAINT);
    let inner = frame.inner(area);
    frame.render(area, canvas.buffer);
    canvas.on_click(Rect { height: 1, ..area }, Intent::Screen(Action::NextPerson));

    let variant = puzzles.run.step().variant;
    let mut slots = inner.rows().skip(usize::from(pitch - 1)).step_by(pitch.into());
    if let Some(slot) = slots.next() {
        let name = fit(&sentences::game_name(variant), usize::from(slot.width) - 4);
        parts::centred(Span::styled(name, theme::STRONG), slot, 0, canvas.buffer);
        parts::ends(['◂', '▸'], slot, Style::new(), canvas.buffer);
        let choose = |forwards| Intent::Screen(Action::Choose(puzzles.neighbouring_game(forwards)));
        canvas.on_click(slot, choose(true));
        canvas.on_click(Rect { x: slot.x - 1, width: 4, ..slot }, choose(false));
    }
    for (step, slot) in Step::all_of(variant).into_iter().zip(slots) {
        row(puzzles, step, slot.width).render(slot, canvas.buffer);
        canvas.on_click(slot, Intent::Screen(Action::Choose(step)));
    }
}

fn row(puzzles: &Puzzles, step: Step, width: u16) -> Line<'static> {
    let dots = PUZZLES_A_STEP as usize;
    let solved = (puzzles.progress.solved(puzzles.run.who(), step) as usize).min(dots);
    let is_current = step == puzzles.run.step();
    let title = parts::column(&sentences::step_title(step), usize::from(width) - 2 - dots);
    Line::from_iter([
        Span::from(if is_current { "▸ " } else { "  " }),
        Span::styled(title, if is_current { theme::STRONG } else { Style::new() }),
        Span::styled("●".repeat(solved), theme::GO),
        Span::styled("·".repeat(dots - solved), theme::FAINT),
    ])
}
