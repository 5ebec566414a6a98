//! The help's text, laid out for a window.

use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::keymap::{self, Binding};

const RULES: &str =
    "Take turns to mark an empty cell. Three in a row wins: across, down or corner to corner.";
const WIDEST: u16 = 52;
const KEY_COLUMN: usize = 14;

pub struct Page {
    /// Where the help goes, its frame included.
    pub area: Rect,
    pub lines: Vec<Line<'static>>,
}

impl Page {
    pub fn new(window: Size) -> Self {
        let above_footer = Rect::new(0, 0, window.width, window.height.saturating_sub(1));
        let width = window.width.min(WIDEST);
        let text_width = usize::from(width.saturating_sub(4));
        let rules = textwrap::wrap(RULES, text_width).into_iter().map(Line::from);
        let keys = keymap::PLAY.iter().chain(keymap::ALWAYS).flat_map(|key| entry(key, text_width));
        let lines: Vec<_> = rules.chain([Line::default()]).chain(keys).collect();
        let height = Constraint::Length(lines.len() as u16 + 2);
        Self { area: above_footer.centered(Constraint::Length(width), height), lines }
    }

    pub fn last_scroll(&self) -> usize {
        self.lines.len().saturating_sub(self.area.height.saturating_sub(2).into())
    }
}

/// The keys beside their meaning or, where that doesn't fit, above it.
fn entry(binding: &Binding, width: usize) -> Vec<Line<'static>> {
    if KEY_COLUMN + binding.help.len() <= width {
        return vec![Line::from_iter([
            format!("{:KEY_COLUMN$}", binding.keys).bold(),
            binding.help.into(),
        ])];
    }
    let indented = textwrap::Options::new(width).initial_indent("  ").subsequent_indent("  ");
    let meaning = textwrap::wrap(binding.help, indented).into_iter().map(Line::from);
    [Line::from(binding.keys.bold())].into_iter().chain(meaning).collect()
}
