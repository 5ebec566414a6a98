use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Widget};

use super::caption::{self, Caption};
use super::layout::LabLayout;
use super::{Action, Lab, Phase, steps};
use crate::game::{Position, Tally, Value};
use crate::players::Player;
use crate::sentences::{self, say};
use crate::training::Opponent;
use crate::tui::canvas::Canvas;
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::{button, lettering, parts};
use crate::tui::{hand, theme};

/// The words keep so many rows when they have fewer, so that the large signs keep their size.
const ROWS_OF_WORDS: u16 = 4;

pub fn draw(lab: &Lab, canvas: &mut Canvas<Action>) {
    let Some(layout) = LabLayout::new(canvas.window()) else {
        return parts::too_small_for_this(canvas);
    };
    parts::tabs(steps::tabs(), lab.step.place(), layout.steps, canvas);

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
    hand::make_clickable(&layout.board, lab.game.position(), canvas);

    draw_caption(
        caption::of(lab, open.as_ref()),
        lab.hand.notice.as_deref(),
        layout.caption,
        canvas,
    );
    if lab.plays_class() {
        canvas.tell_of(&lab.game);
        draw_scores(lab, layout.results, canvas);
    } else {
        draw_chart(lab, layout.results, canvas);
    }
    button::draw_all(layout.button, canvas);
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
    let mut name = sentences::learner(lab.run.learner.kind());
    if let [mark] = lab.seats {
        name = say!("name-and-mark", name, mark);
    }
    let opponent = match lab.trainers.get() {
        _ if lab.plays_class() => return say!("lab-against-the-class", name),
        Opponent::Itself => return say!("lab-against-itself", name),
        Opponent::Player(Player::Level(level)) => sentences::level(*level),
        Opponent::Player(player) => sentences::name(&player.title().unwrap_or_default()),
    };
    say!("lab-against", name, opponent)
}

/// Draws a frame, and gives what is inside it.
fn framed(title: &str, area: Rect, canvas: &mut Canvas<Action>) -> Rect {
    let frame = parts::frame(title, theme::FAINT);
    let inner = frame.inner(area);
    frame.render(area, canvas.buffer);
    inner
}

fn draw_caption(caption: Caption, notice: Option<&str>, area: Rect, canvas: &mut Canvas<Action>) {
    canvas.announce([caption.title.clone(), notice.unwrap_or(&caption.words).to_owned()]);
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
    let inner = framed(&say!("lab-class-games"), area, canvas);
    let [headings, rows @ ..] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Fill(1)])
            .areas::<3>(inner);
    let columns = Layout::horizontal([
        Constraint::Length(7),
        Constraint::Fill(1),
        Constraint::Fill(1),
        Constraint::Fill(1),
    ]);
    let [_, places @ ..] = columns.areas::<4>(headings);
    for (heading, place) in
        [Value::Win, Value::Draw, Value::Loss].map(sentences::result_word).into_iter().zip(places)
    {
        parts::centred(heading, place, 0, canvas.buffer);
    }
    let names = [say!("lab-before"), say!("lab-after")];
    for (place, tally) in class_scores(lab).into_iter().enumerate() {
        let [label, places @ ..] = columns.areas::<4>(rows[place]);
        let middle = label.y + (label.height - 1) / 2;
        for ((y, line), style) in
            (middle..).zip(names[place].lines()).zip([theme::STRONG, theme::FAINT])
        {
            canvas.buffer.set_string(label.x, y, line, style);
        }
        if place == 1 && lab.games_trained == 0 {
            continue;
        }
        let figures =
            [(tally.wins, theme::GO), (tally.draws, Style::new()), (tally.losses, theme::LOSS)];
        for ((games, style), place) in figures.into_iter().zip(places) {
            let place = place.inner(Margin::new(1, place.height / 8));
            lettering::fill(&parts::score(games), style, place, canvas.look, canvas.buffer);
        }
    }
}

fn draw_chart(lab: &Lab, area: Rect, canvas: &mut Canvas<Action>) {
    let inner = framed(&sentences::chart_title(lab.run.learner.kind()), area, canvas);
    let scores = sentences::class_scores(lab.class);
    let scores =
        Vec::from_iter(scores.iter().flat_map(|it| theme::wrap(it, inner.width, Style::new())));
    let style = if lab.has_beads() { theme::LOSS } else { theme::GO };
    let line = |(label, bars)| {
        Line::from_iter([Span::styled(label, theme::FAINT), Span::styled(bars, style)])
    };
    let rows = lab.run.curve.chart(
        inner.width.into(),
        usize::from(inner.height).saturating_sub(scores.len()),
        sentences::chart_axis,
    );
    Text::from_iter(rows.into_iter().map(line).chain(scores)).render(inner, canvas.buffer);
}
