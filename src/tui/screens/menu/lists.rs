//! The menu's three lists.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::options::Options;
use super::pictures::{self, Picture};
use super::{Action, Column, DETAILS, Detail, Menu};
use crate::game::Mark;
use crate::players::Player;
use crate::sentences::{self, say};
use crate::tui::canvas::Canvas;
use crate::tui::keys::Direction;
use crate::tui::outline::Part;
use crate::tui::request::Intent;
use crate::tui::theme;
use crate::tui::widgets::layout::FRAME_WIDTH;
use crate::tui::widgets::list::{self, List};
use crate::tui::widgets::parts;
use crate::words::{IS_A_PAGE, Look, Theme, fit};

/// What "● Computer: medium ★★☆" takes.
const WIDTH_FOR_STARS: u16 = 22;
/// The column of a row's left arrow.
const ARROW: u16 = 8;

/// An opponent or a game.
struct Entry {
    name: String,
    picture: Picture,
    /// Those won against a level.
    stars: Option<u8>,
}

/// With a `pitch` of more than one row, each opponent and game has its picture.
pub fn draw(menu: &Menu, column: Column, pitch: u16, area: Rect, canvas: &mut Canvas<Action>) {
    let list = |title, current| List {
        title,
        rows: Vec::new(),
        current,
        is_focused: menu.column == column,
        pitch,
    };
    let width = area.width - FRAME_WIDTH;
    match column {
        Column::Opponent => {
            let title = match &menu.own {
                Player::Human(Some(name)) => say!(
                    "menu-who-plays-name",
                    name = canvas.look.spell(name.as_str()).into_owned()
                ),
                _ => say!("menu-who-will-you-play"),
            };
            let entries = menu.opponents.shown().iter().map(|opponent| Entry {
                name: match opponent.player() {
                    Some(Player::Level(level)) if width < WIDTH_FOR_STARS => {
                        sentences::level_with_time(*level)
                    }
                    _ => opponent.name(),
                },
                picture: pictures::of_opponent(opponent),
                stars: menu.stars(opponent),
            });
            let offers = Offers {
                column,
                entries: entries.collect(),
                picture_width: pictures::OPPONENT_WIDTH,
            };
            offers.draw(&menu.opponents, list(title, menu.opponents.row), area, canvas);
        }
        Column::Game => {
            let entries = menu.games.shown().iter().map(|&game| Entry {
                name: sentences::game_name(game),
                picture: pictures::of_game(game),
                stars: None,
            });
            let offers =
                Offers { column, entries: entries.collect(), picture_width: pictures::GAME_WIDTH };
            offers.draw(&menu.games, list(say!("menu-which-game"), menu.games.row), area, canvas);
        }
        Column::Details => {
            draw_details(menu, list(say!("menu-who-is-who"), menu.detail), area, canvas)
        }
    }
}

struct Offers {
    column: Column,
    entries: Vec<Entry>,
    picture_width: u16,
}

impl Offers {
    fn draw<T: PartialEq + Clone>(
        self,
        options: &Options<T>,
        mut list: List,
        area: Rect,
        canvas: &mut Canvas<Action>,
    ) {
        let indent = if list.pitch > 1 { self.picture_width + 1 } else { 0 };
        let height = list.pitch.min(2);
        let is_chosen = |row| options.shown().get(row) == Some(options.chosen());
        let mut words = Vec::new();
        for (row, entry) in self.entries.iter().enumerate() {
            let is_focused = list.is_focused && row == options.row;
            words.push(entry.words(
                is_chosen(row),
                is_focused,
                area.width - FRAME_WIDTH - indent,
                height,
            ));
        }
        if options.has_more() {
            words.push(vec![list::command(&say!("more"), list.is_focused && options.is_on_more())]);
        }
        list.rows = vec![Line::default(); words.len()];
        for (row, slot) in list.draw(area, Action::Go, canvas) {
            let slot = Rect { height, ..slot }.intersection(area.inner(Margin::new(1, 1)));
            let beside = Rect { x: slot.x + indent, width: slot.width - indent, ..slot };
            for (line, place) in words[row].iter().zip(beside.inner(Margin::new(1, 0)).rows()) {
                line.render(place, canvas.buffer);
            }
            let click = Intent::Screen(Action::Click(self.column, row));
            let Some(entry) = self.entries.get(row) else {
                canvas.on_click(slot, click);
                continue;
            };
            let picture = Rect { x: slot.x + 1, width: indent, ..slot };
            for (line, place) in entry.picture.iter().zip(picture.rows()) {
                line.render(place, canvas.buffer);
            }
            canvas.on_press(Part::Margin, slot, click.clone());
            canvas.on_press(Part::Choice { is_chosen: is_chosen(row) }, beside, click);
        }
    }
}

impl Entry {
    /// In one row or two. Any stars come last.
    fn words(
        &self,
        is_chosen: bool,
        is_focused: bool,
        width: u16,
        height: u16,
    ) -> Vec<Line<'static>> {
        let option = |name: &str| list::option(name, is_chosen, is_focused, width);
        if height == 1 {
            let mut row = option(&self.name);
            if let Some(earned) = self.stars {
                let gap =
                    usize::from(width.min(WIDTH_FOR_STARS + 2)).saturating_sub(row.width() + 3);
                row.extend([" ".repeat(gap.max(1)).into(), parts::stars(earned)]);
            }
            return vec![row];
        }
        let name = theme::wrap(&self.name, width - 2, Style::new());
        let mut rows = Vec::from_iter(name.iter().take(2).map(|part| option(&part.to_string())));
        rows.resize(2, Line::from(" "));
        // Only the first has the dot.
        rows[1].spans[0] = "  ".into();
        rows[1].extend(self.stars.map(parts::stars));
        rows
    }
}

fn draw_details(menu: &Menu, mut list: List, area: Rect, canvas: &mut Canvas<Action>) {
    let row = |&detail| detail_row(menu, detail, area.width - FRAME_WIDTH, canvas.look);
    list.rows = DETAILS.iter().filter_map(row).collect();
    list.pitch = if area.height >= 12 { 2 } else { 1 };
    for (row, area) in list.draw(area, Action::Go, canvas) {
        if matches!(DETAILS[row], Detail::Match | Detail::Theme) {
            canvas.on_click(area, Intent::Screen(Action::Cycle(row, Direction::Right)));
            let arrow = Rect { x: area.x + ARROW - 2, width: 3, ..area };
            canvas.on_click(arrow, Intent::Screen(Action::Cycle(row, Direction::Left)));
        } else {
            canvas.on_click(area, Intent::Screen(Action::Click(Column::Details, row)));
        }
    }
}

/// The button and the languages have none, since they are outside the list.
fn detail_row(menu: &Menu, detail: Detail, width: u16, look: Look) -> Option<Line<'static>> {
    let is_focused = menu.focused_detail() == Some(detail);
    let style = |usual| if is_focused { theme::CHOSEN } else { usual };
    let turning = |label: String, value: String| {
        let label = Span::styled(parts::column(&label, usize::from(ARROW) - 2), theme::FAINT);
        let value = fit(&value, width.saturating_sub(ARROW + 2).into());
        Line::from_iter([label, "◂ ".into(), Span::styled(value, style(Style::new())), " ▸".into()])
    };
    Some(match detail {
        Detail::Seat(mark) => {
            let name = match menu.players()[mark].title() {
                Some(name) => Span::styled(
                    fit(&look.spell(&sentences::name(&name)), usize::from(width) - 2),
                    style(theme::STRONG),
                ),
                None if menu.friends_mark() == Some(mark) => {
                    Span::styled(say!("menu-your-friend"), style(theme::FAINT))
                }
                None => Span::styled(say!("menu-add-a-name"), style(Style::new())),
            };
            let mut row = Line::from_iter([parts::mark(mark), " ".into(), name]);
            let notes = [say!("menu-goes-first"), say!("menu-first")]
                .map(|note| Span::styled(format!("  {note}"), theme::FAINT));
            if mark == Mark::X
                && let Some(note) =
                    notes.into_iter().find(|note| row.width() + note.width() <= width.into())
            {
                row.push_span(note);
            }
            row
        }
        Detail::Swap => list::command(&say!("menu-swap-x-and-o"), is_focused),
        Detail::Match => match menu.length.get() {
            Some(games) => {
                turning(say!("menu-match"), say!("menu-best-of-games", games = games.get()))
            }
            None => turning(say!("menu-match"), say!("menu-one-game")),
        },
        Detail::Theme => turning(
            say!("menu-look"),
            match menu.theme.get() {
                Theme::Terminal if IS_A_PAGE => say!("theme-system"),
                Theme::Terminal => say!("theme-terminal"),
                Theme::Dark => say!("theme-dark"),
                Theme::Light => say!("theme-light"),
            },
        ),
        Detail::Start | Detail::Language => return None,
    })
}
