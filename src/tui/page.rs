//! Pages of text that scroll: the help and the statistics.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::keymap::{self, Binding, Direction};
use super::layout;
use super::theme::{self, wrap};
use crate::record::{BAR_KEY, Stats};
use crate::words::Look;

const WIDEST: u16 = 60;
const KEY_COLUMN: usize = 14;

/// How many lines are hidden above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scroll(pub usize);

pub struct Page {
    pub title: &'static str,
    /// Where the page goes, its frame included.
    pub area: Rect,
    pub lines: Vec<Line<'static>>,
}

impl Page {
    fn new(
        title: &'static str,
        window: Size,
        lines: impl FnOnce(u16) -> Vec<Line<'static>>,
    ) -> Self {
        let width = window.width.min(WIDEST);
        let lines = lines(width.saturating_sub(layout::FRAME_WIDTH));
        let height = u16::try_from(lines.len() + 2).unwrap_or(u16::MAX);
        Self { title, area: layout::overlay(Size::new(width, height), window), lines }
    }

    pub fn help(about: &str, bindings: &[Binding], window: Size) -> Self {
        Self::new("How to play", window, |width| {
            let keys = keymap::listed(bindings).flat_map(|binding| help_entry(binding, width));
            wrap(about, width, Style::new())
                .into_iter()
                .chain([Line::default()])
                .chain(keys)
                .collect()
        })
    }

    pub fn stats(read: Option<&(Stats, Option<String>)>, look: Look, window: Size) -> Self {
        Self::new("Statistics", window, |width| {
            let Some((stats, warning)) = read else { return vec![Line::from("Counting…")] };
            let text = |text: String, style| wrap(&look.spell(&text), width, style);
            let mut lines = text(stats.summary(), Style::new());
            lines.extend(warning.iter().flat_map(|warning| text(warning.clone(), theme::WARNING)));
            if stats.total.games() > 0 {
                let key = BAR_KEY.map(|(value, block, word)| {
                    Span::styled(format!("{block} {word}  "), theme::value(value))
                });
                let key = Line::from_iter(key.clone());
                if key.width() <= width.into() {
                    lines.push(key)
                } else {
                    lines.extend(key.spans.into_iter().map(Line::from))
                }
            }
            for rivalry in stats.rivalries() {
                lines.push(Line::default());
                lines.extend(text(rivalry.title(), theme::STRONG));
                let bar = rivalry.bar(width.into());
                lines.push(
                    bar.into_iter()
                        .map(|(value, blocks)| Span::styled(blocks, theme::value(value)))
                        .collect(),
                );
                lines.extend(text(rivalry.tally.to_string(), Style::new()));
                lines.extend(text(rivalry.streaks(), theme::FAINT));
            }
            lines
        })
    }

    pub fn last_scroll(&self) -> usize {
        self.lines.len().saturating_sub(self.area.height.saturating_sub(2).into())
    }

    pub fn scrolled(&self, Scroll(hidden): Scroll, direction: Direction) -> Scroll {
        Scroll(if direction.is_forwards() {
            (hidden + 1).min(self.last_scroll())
        } else {
            hidden.min(self.last_scroll()).saturating_sub(1)
        })
    }
}

/// The keys beside their meaning or, where that doesn't fit, above it.
fn help_entry(binding: &Binding, width: u16) -> Vec<Line<'static>> {
    let keys = Span::styled(format!("{:KEY_COLUMN$}", binding.keys), theme::STRONG);
    if KEY_COLUMN + binding.help.len() <= width.into() {
        return vec![Line::from_iter([keys, binding.help.into()])];
    }
    let meaning = wrap(binding.help, width.saturating_sub(2), Style::new());
    [Line::from(keys)]
        .into_iter()
        .chain(meaning.iter().map(|line| Line::from(format!("  {line}"))))
        .collect()
}
