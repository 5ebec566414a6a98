//! How each person has done, and then each pair of players.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Action, Games};
use crate::game::Tally;
use crate::record::{BAR_BLOCKS, Stats};
use crate::sentences::{self, say};
use crate::tui::canvas::Canvas;
use crate::tui::outline::Part;
use crate::tui::request::{Intent, Request};
use crate::tui::theme::{self, wrap};
use crate::tui::widgets::layout::FRAME_WIDTH;
use crate::tui::widgets::page::Page;
use crate::words::fit;

/// Each person has so many rows, at the top.
const ROWS_A_PERSON: usize = 2;

pub fn draw(screen: &Games, area: Rect, canvas: &mut Canvas<Action>) {
    let page = page(screen, area);
    let hidden = page.hidden(screen.scroll);
    page.draw(screen.scroll, Action::ScrollStatistics, canvas);
    let people = screen.stats.as_ref().map(Stats::people).unwrap_or_default();
    for (row, slot) in (hidden..).zip(area.inner(Margin::new(1, 1)).rows()) {
        let Some((side, _)) = people.get(row / ROWS_A_PERSON) else { break };
        let part = if row % ROWS_A_PERSON == 0 { Part::Words } else { Part::Margin };
        canvas.on_press(part, slot, Intent::App(Request::OpenPerson(side.person())));
    }
}

pub fn page(screen: &Games, area: Rect) -> Page {
    let rows = match &screen.stats {
        Some(stats) => rows(screen, stats, area.width.saturating_sub(FRAME_WIDTH)),
        None => vec![Line::from(say!("games-counting"))],
    };
    Page { title: say!("games-statistics"), area, rows }
}

fn rows(screen: &Games, stats: &Stats, width: u16) -> Vec<Line<'static>> {
    let text = |text: &str, style| wrap(&screen.look.spell(text), width, style);
    let mut rows = Vec::new();
    for (side, tally) in stats.people() {
        let name = fit(
            &screen.look.spell(&sentences::full_name(side)),
            usize::from(width).saturating_sub(2),
        );
        let own: [_; ROWS_A_PERSON] =
            [Line::styled(name + " ▸", theme::STRONG), tally_row(tally, width)];
        rows.extend(own);
    }
    for warning in &screen.warnings {
        rows.extend(text(warning, theme::WARNING));
    }
    for rivalry in stats.rivalries() {
        part(&mut rows);
        rows.extend(text(&sentences::rivalry(rivalry), theme::STRONG));
        let bar = rivalry.bar(width.into());
        rows.push(Line::from_iter(
            bar.map(|(value, blocks)| Span::styled(blocks, theme::value(value))),
        ));
        rows.push(tally_row(rivalry.tally, width));
        rows.extend(text(&sentences::streaks(rivalry), theme::FAINT));
    }
    part(&mut rows);
    if stats.total.games() > 0 {
        rows.extend(bar_key(width));
    }
    rows.extend(text(&sentences::summary(stats), Style::new()));
    rows
}

/// Where the words don't fit, the bars' blocks stand for them.
fn tally_row(tally: Tally, width: u16) -> Line<'static> {
    let words = Line::from(sentences::tally(tally));
    if words.width() <= width.into() {
        return words;
    }
    Line::from_iter(BAR_BLOCKS.map(|(value, block)| {
        Span::styled(format!("{block} {}  ", tally.of(value)), theme::value(value))
    }))
}

/// Leaves a blank row, unless it would be the first.
fn part(rows: &mut Vec<Line>) {
    if !rows.is_empty() {
        rows.push(Line::default());
    }
}

fn bar_key(width: u16) -> Vec<Line<'static>> {
    let key = Line::from_iter(BAR_BLOCKS.map(|(value, block)| {
        let word = sentences::result_word(value);
        Span::styled(format!("{block} {word}  "), theme::value(value))
    }));
    if key.width() <= width.into() {
        vec![key]
    } else {
        key.spans.into_iter().map(Line::from).collect()
    }
}
