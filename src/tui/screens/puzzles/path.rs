//! The steps of one game, with a dot for each puzzle solved, and a row to change the game.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::{Action, Puzzles};
use crate::coach::puzzle::{Step, Topic};
use crate::sentences::{self, say};
use crate::sitting::PUZZLES_A_STEP;
use crate::tui::canvas::Canvas;
use crate::tui::outline::Part;
use crate::tui::request::Intent;
use crate::tui::theme;
use crate::tui::widgets::panel::ListPlace;
use crate::tui::widgets::parts;
use crate::words::fit;

pub const ROWS: u16 = 8;

pub fn draw(puzzles: &Puzzles, place: ListPlace, canvas: &mut Canvas<Action>) {
    let ListPlace { area, pitch } = place;
    let title = match puzzles.run.who() {
        Some(name) => {
            let around = say!("puzzles-path-of", name = "").width() + "╭─  ╮".width();
            let room = usize::from(area.width).saturating_sub(around);
            let name = fit(&canvas.look.spell(&name.to_string()), room);
            say!("puzzles-path-of", name)
        }
        None => say!("puzzles-your-path"),
    };
    let frame = parts::frame(&title, theme::FAINT);
    let inner = frame.inner(area);
    frame.render(area, canvas.buffer);
    canvas.on_click(Rect { height: 1, ..area }, Intent::Screen(Action::NextPerson));

    let steps = Step::all_of(puzzles.run.step().variant);
    let slots = Vec::from_iter(inner.rows().skip(usize::from(pitch - 1)).step_by(pitch.into()));
    let current = steps.iter().position(|&step| step == puzzles.run.step()).unwrap_or(0);
    let hidden = (current + 2).min(steps.len()).saturating_sub(slots.len()).min(current);
    for (&step, &slot) in steps.iter().skip(hidden).zip(&slots) {
        row(puzzles, step, slot.width).render(slot, canvas.buffer);
        canvas.on_click(slot, Intent::Screen(Action::Choose(step)));
    }
    draw_games(puzzles, Rect { y: area.bottom() - 1, height: 1, ..inner }, canvas);
}

/// In the frame's bottom row, which stays put however many words are above.
fn draw_games(puzzles: &Puzzles, row: Rect, canvas: &mut Canvas<Action>) {
    Clear.render(row, canvas.buffer);
    let name = fit(&sentences::game_name(puzzles.run.step().variant), usize::from(row.width) - 4);
    parts::centred(Span::styled(name, theme::STRONG), row, 0, canvas.buffer);
    parts::ends(['◂', '▸'], row, Style::new(), canvas.buffer);
    let choose = |forwards| Intent::Screen(Action::Choose(puzzles.neighbouring_game(forwards)));
    let whole = row.outer(Margin::new(1, 0));
    canvas.on_press(Part::button(say!("help-go-to-the-next-game")), whole, choose(true));
    let back = Rect { width: 4, ..whole };
    canvas.on_press(Part::button(say!("puzzles-previous-game")), back, choose(false));
}

fn row(puzzles: &Puzzles, step: Step, width: u16) -> Line<'static> {
    let who = puzzles.run.who();
    let end = match (step.topic, puzzles.progress.rating(who, step.variant)) {
        (Topic::Idea(_), _) => parts::dots(puzzles.progress.solved(who, step), PUZZLES_A_STEP),
        (Topic::Mix, Some(rating)) => Span::styled(rating.to_string(), theme::STRONG).into(),
        (Topic::Mix | Topic::Mine, _) => Line::default(),
    };
    let is_current = step == puzzles.run.step();
    let title = parts::column(&sentences::step_title(step), usize::from(width) - 2 - end.width());
    let mut row = Line::from_iter([
        Span::from(if is_current { "▸ " } else { "  " }),
        Span::styled(title, if is_current { theme::STRONG } else { Style::new() }),
    ]);
    row.extend(end);
    row
}
