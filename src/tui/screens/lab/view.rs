use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Widget};

use super::caption::{self, Caption};
use super::layout::LabLayout;
use super::steps::STEPS;
use super::{Action, Lab, Phase};
use crate::game::{Position, Tally, Value, Variant};
use crate::players::Player;
use crate::training::Opponent;
use crate::tui::keys::Key;
use crate::tui::screen::{Canvas, Intent};
use crate::tui::theme;
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::button::{Button, Emphasis};
use crate::tui::widgets::{lettering, parts};

/// The words keep so many rows when they have fewer, so that the large signs keep their size.
const ROWS_OF_WORDS: u16 = 4;
const SCORES: [&str; 2] = ["Before", "After"];

pub fn draw(lab: &Lab, canvas: &mut Canvas<Action>) {
    let Some(layout) = LabLayout::new(canvas.window()) else {
        return parts::too_small_for_this(canvas.buffer);
    };
    let steps = STEPS.map(|(name, action)| (name.to_owned(), action));
    parts::tabs(steps.into(), lab.step.place(), layout.steps, canvas);

    let open = lab.open_box(canvas.look);
    if let Some(open) = &open {
        open.draw(&layout.board, layout.stage, canvas.buffer);
    } else {
        let mut board = BoardView::new(lab.game.position(), canvas.look);
        board.last = lab.game.last_move();
        board.draw(&layout.board, canvas.buffer);
        if lab.waits_for_class() {
            draw_large_numbers(lab, &layout, canvas);
        }
    }
    for cell in Variant::CLASSIC.cells() {
        canvas.on_click(layout.board.cell_area(cell), Intent::Screen(Action::Play(cell)));
    }

    draw_caption(caption::of(lab, open.as_ref()), lab.notice.as_deref(), layout.caption, canvas);
    if lab.plays_class() {
        draw_scores(lab, layout.results, canvas);
    } else {
        draw_chart(lab, layout.results, canvas);
    }
    let (label, action) = lab.button();
    let key = if action.is_some() { Some(Key::Char(' ')) } else { None };
    let button = Button::new(label, key, Intent::Screen(Action::Button));
    button.emphasis(Emphasis::Main).idle_if(action.is_none()).draw(layout.button, canvas);
}

/// The back row calls these out.
fn draw_large_numbers(lab: &Lab, layout: &LabLayout, canvas: &mut Canvas<Action>) {
    for cell in lab.game.position().legal_moves() {
        let area = layout.board.cell_area(cell);
        let number = canvas.look.numbering.number(cell).to_string();
        Clear.render(area, canvas.buffer);
        lettering::fill(
            &number,
            Style::new(),
            area.inner(Margin::new(0, area.height / 4)),
            canvas.look,
            canvas.buffer,
        );
    }
}

pub fn subtitle(lab: &Lab) -> String {
    let seat = if let [seat] = lab.seats { format!(" ({seat})") } else { String::new() };
    let trainer = match lab.trainers.get() {
        Opponent::Itself => "itself",
        Opponent::Player(Player::Level(level)) => level.name(),
        Opponent::Player(Player::Learner(memory)) => memory.kind.name(),
        Opponent::Player(Player::Human(_) | Player::Program(_)) => "",
    };
    let opponent = if lab.plays_class() { "the class" } else { trainer };
    format!("the lab: {}{seat} against {opponent}", lab.run.learner.kind().name())
}

/// Draws a frame, and gives what is inside it.
fn framed(title: &str, area: Rect, canvas: &mut Canvas<Action>) -> Rect {
    let frame = parts::frame(title, theme::FAINT);
    let inner = frame.inner(area);
    frame.render(area, canvas.buffer);
    inner
}

fn draw_caption(caption: Caption, notice: Option<&str>, area: Rect, canvas: &mut Canvas<Action>) {
    let inner = framed(&caption.title, area, canvas);
    let words = Text::from(match notice {
        Some(notice) => theme::wrap(notice, inner.width, theme::WARNING),
        None => theme::wrap(&caption.words, inner.width, Style::new()),
    });
    let rows = ROWS_OF_WORDS.max(words.height() as u16);
    let [large, below] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)]).areas(inner);
    let large = large.inner(Margin::new(0, large.height / 8));
    lettering::fill(&caption.large, caption.style, large, canvas.look, canvas.buffer);
    words.centered().render(below, canvas.buffer);
}

/// A game that is over shows at once, though it counts only when it is learned from.
fn class_scores(lab: &Lab) -> [Tally; 2] {
    let mut scores = lab.class;
    if let Phase::Over(outcome) = lab.phase
        && lab.plays_class()
    {
        scores[lab.score_place()].add(Value::of(outcome, lab.seats[0]).reversed());
    }
    scores
}

fn draw_scores(lab: &Lab, area: Rect, canvas: &mut Canvas<Action>) {
    let inner = framed("The class's games", area, canvas);
    let [headings, rows @ ..] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Fill(1)])
            .areas::<3>(inner);
    let columns = Layout::horizontal([
        Constraint::Length(8),
        Constraint::Fill(1),
        Constraint::Fill(1),
        Constraint::Fill(1),
    ]);
    let [_, places @ ..] = columns.areas::<4>(headings);
    for (heading, place) in ["won", "drawn", "lost"].into_iter().zip(places) {
        parts::centred(heading, place, 0, canvas.buffer);
    }
    for ((name, tally), row) in SCORES.into_iter().zip(class_scores(lab)).zip(rows) {
        let [label, places @ ..] = columns.areas::<4>(row);
        let middle = label.y + (label.height - 1) / 2;
        canvas.buffer.set_string(label.x, middle, name, theme::STRONG);
        canvas.buffer.set_string(label.x, middle + 1, "training", theme::FAINT);
        if name == SCORES[1] && lab.games_trained == 0 {
            continue;
        }
        let figures =
            [(tally.wins, theme::GO), (tally.draws, Style::new()), (tally.losses, theme::LOSS)];
        for ((games, style), place) in figures.into_iter().zip(places) {
            let place = place.inner(Margin::new(0, place.height / 8));
            lettering::fill(&games.to_string(), style, place, canvas.look, canvas.buffer);
        }
    }
}

fn draw_chart(lab: &Lab, area: Rect, canvas: &mut Canvas<Action>) {
    let inner = framed(lab.run.curve_title(), area, canvas);
    let mut scores = Vec::new();
    for (name, tally) in SCORES.into_iter().zip(lab.class) {
        if tally.games() > 0 {
            let Tally { wins, losses, .. } = tally;
            let when = name.to_lowercase();
            scores.push(Line::from(format!("Class {when}: {wins} won, {losses} lost")));
        }
    }
    let style = if lab.has_beads() { theme::LOSS } else { theme::GO };
    let line = |(label, bars)| {
        Line::from_iter([Span::styled(label, theme::FAINT), Span::styled(bars, style)])
    };
    let rows = lab.run.curve.chart(inner.width.into(), usize::from(inner.height) - scores.len());
    Text::from_iter(rows.into_iter().map(line).chain(scores)).render(inner, canvas.buffer);
}
