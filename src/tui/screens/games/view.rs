use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::card::{self, Row, State};
use super::players::players;
use super::{Action, Games, Pane, statistics};
use crate::game::{Board, Position};
use crate::record::Record;
use crate::sentences::{self, say};
use crate::tui::canvas::Canvas;
use crate::tui::request::Intent;
use crate::tui::theme;
use crate::tui::widgets::board::{BoardLayout, BoardView};
use crate::tui::widgets::layout::{self, FRAME_WIDTH};
use crate::tui::widgets::list::List;
use crate::tui::widgets::{button, parts};
use crate::words::{IS_A_PAGE, Look};

/// A narrower window shows one pane at a time.
const TWO_ABREAST: u16 = 76;
/// Unless it is this tall.
const TWO_STACKED: u16 = 28;
/// A window this large shows the chosen game's board, too.
const WITH_PICTURE: Size = Size::new(130, 28);
const BUTTONS_WIDTH: u16 = 52;

pub struct GamesLayout {
    list: Rect,
    pub statistics: Rect,
    picture: Option<Rect>,
    /// Only a page has any.
    buttons: Rect,
}

impl GamesLayout {
    pub fn new(window: Size) -> Self {
        let margin = Margin::new(window.width / 80, window.height / 20);
        let rows = [Constraint::Fill(1), Constraint::Length(if IS_A_PAGE { 3 } else { 0 })];
        let [body, buttons] = Layout::vertical(rows).areas(layout::body(window).inner(margin));
        let buttons = buttons.centered_horizontally(Constraint::Max(BUTTONS_WIDTH));
        if window.width < TWO_ABREAST && body.height >= TWO_STACKED {
            let shares = [Constraint::Fill(5), Constraint::Fill(3)];
            let [list, statistics] = Layout::vertical(shares).areas(body);
            return Self { list, statistics, picture: None, buttons };
        }
        if window.width < TWO_ABREAST {
            return Self { list: body, statistics: body, picture: None, buttons };
        }
        if window.width < WITH_PICTURE.width || window.height < WITH_PICTURE.height {
            let shares = [Constraint::Fill(5), Constraint::Fill(3)];
            let [list, statistics] = Layout::horizontal(shares).areas(body);
            return Self { list, statistics, picture: None, buttons };
        }
        let shares = [Constraint::Length(54), Constraint::Fill(3), Constraint::Fill(1)];
        let [list, picture, statistics] = Layout::horizontal(shares).areas(body);
        let width = statistics.width.max(28);
        let statistics = Rect { x: body.right() - width, width, ..statistics };
        Self {
            list,
            statistics,
            picture: Some(Rect { width: statistics.x - picture.x, ..picture }),
            buttons,
        }
    }
}

pub fn draw(games: &Games, canvas: &mut Canvas<Action>) {
    let layout = GamesLayout::new(canvas.window());
    button::draw_all(layout.buttons, canvas);
    let has_both = layout.list != layout.statistics;
    if has_both || games.pane == Pane::List {
        draw_list(games, layout.list, canvas);
    }
    if has_both || games.pane == Pane::Statistics {
        statistics::draw(games, layout.statistics, canvas);
    }
    if let (Some(area), Some(game)) = (layout.picture, games.chosen_game()) {
        draw_board(game.position(), area.inner(Margin::new(2, 0)), canvas);
        canvas.on_click(area, Intent::Screen(Action::Open(games.row)));
    }
}

fn draw_list(games: &Games, area: Rect, canvas: &mut Canvas<Action>) {
    let is_focused = games.pane == Pane::List;
    let (rows, current) = rows(games, area, canvas.look);
    let (rows, clicks): (_, Vec<_>) = rows.into_iter().map(|row| (row.line, row.clicks)).unzip();
    let title = if games.unfinished.is_empty() {
        say!("games-latest-games")
    } else {
        say!("games-unfinished-games")
    };
    canvas.announce([title.clone()]);
    let list = List { title, rows, current, is_focused, pitch: 1 };
    for (row, slot) in list.draw(area, Action::ScrollList, canvas) {
        for (columns, action) in &clicks[row] {
            let part = Rect { x: slot.x + 1 + columns.start, width: columns.len() as u16, ..slot };
            let part = if columns.end == u16::MAX { slot } else { part.intersection(slot) };
            canvas.on_click(part, Intent::Screen(*action));
        }
    }
}

/// The list's rows, and the last of those that the chosen game has.
fn rows(games: &Games, area: Rect, look: Look) -> (Vec<Row>, usize) {
    let width = area.width - FRAME_WIDTH;
    let is_chosen = |place| games.pane == Pane::List && place == games.row;
    let mut rows = Vec::new();
    let mut current = 0;
    for (place, game) in games.unfinished.iter().enumerate() {
        if place.abs_diff(games.row) > area.height.into() {
            // It is out of sight, and there may be thousands.
            rows.resize_with(rows.len() + card::height(&game.series, width), Row::default);
        } else {
            let state = match is_chosen(place) {
                true if games.is_asking_to_remove => State::AskingToRemove,
                true => State::Chosen,
                false => State::Usual,
            };
            rows.extend(card::rows(&game.series, place, state, width, look));
        }
        if place == games.row {
            current = rows.len() - 1;
        }
        rows.push(Row::default());
    }
    if !rows.is_empty() && games.finished(0).is_some() {
        rows.push(Row {
            line: Line::styled(say!("games-finished-games"), theme::STRONG),
            clicks: Vec::new(),
        });
    }
    for (place, record) in (games.unfinished.len()..).zip(games.latest.iter().flatten()) {
        if place == games.row {
            current = rows.len();
        }
        rows.push(Row::new(finished(record, is_chosen(place), width, look), Action::Open(place)));
    }
    if games.latest.is_some() && rows.is_empty() {
        let words = say!("games-none-yet");
        for line in theme::wrap(&words, width, theme::FAINT) {
            rows.push(Row { line, clicks: Vec::new() });
        }
    }
    (rows, current)
}

/// Who beat whom, and then the game and the day as there is room.
fn finished(record: &Record, is_chosen: bool, width: u16, look: Look) -> Line<'static> {
    let width = usize::from(width);
    let mut details = String::new();
    if width >= 30 {
        details = format!(" {}", parts::column(&sentences::game_tag(record.game.variant()), 8));
    }
    if width >= 42 {
        details += &format!(" {:>6}", sentences::day(record).unwrap_or_default());
    }
    let first = record.foremost();
    let words = |first: &str, second: &str| sentences::headline(record.result, first, second);
    let names =
        [first, first.opponent()].map(|mark| (mark, sentences::short_name(&record.sides[mark])));
    let room = width.saturating_sub(details.width());
    let mut row = players(names, words, room, is_chosen, look);
    row.push_span(Span::styled(details, if is_chosen { theme::CHOSEN } else { theme::FAINT }));
    row
}

fn draw_board(position: Board, area: Rect, canvas: &mut Canvas<Action>) {
    let Some(layout) = BoardLayout::largest(area.as_size(), position.variant()) else { return };
    let place = area
        .centered(Constraint::Length(layout.area.width), Constraint::Length(layout.area.height));
    BoardView::new(position, canvas.look).draw(&layout.at(place.x, place.y), canvas.buffer);
}
