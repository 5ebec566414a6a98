//! How each pair of players has done.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Games;
use crate::record::{BAR_BLOCKS, Stats};
use crate::sentences::{self, say};
use crate::tui::theme::{self, wrap};
use crate::tui::widgets::layout::FRAME_WIDTH;
use crate::tui::widgets::page::Page;

pub fn page(screen: &Games, area: Rect) -> Page {
    let rows = match &screen.stats {
        Some(stats) => rows(screen, stats, area.width.saturating_sub(FRAME_WIDTH)),
        None => vec![Line::from(say!("games-counting"))],
    };
    Page { title: say!("games-statistics"), area, rows }
}

fn rows(screen: &Games, stats: &Stats, width: u16) -> Vec<Line<'static>> {
    let text = |text: &str, style| wrap(&screen.look.spell(text), width, style);
    let mut rows = text(&sentences::summary(stats), Style::new());
    for warning in &screen.warnings {
        rows.extend(text(warning, theme::WARNING));
    }
    if stats.total.games() > 0 {
        rows.extend(bar_key(width));
    }
    for rivalry in stats.rivalries() {
        rows.push(Line::default());
        rows.extend(text(&sentences::rivalry(rivalry), theme::STRONG));
        let bar = rivalry.bar(width.into());
        rows.push(Line::from_iter(
            bar.map(|(value, blocks)| Span::styled(blocks, theme::value(value))),
        ));
        rows.extend(text(&sentences::tally(rivalry.tally), Style::new()));
        rows.extend(text(&sentences::streaks(rivalry), theme::FAINT));
    }
    rows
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
