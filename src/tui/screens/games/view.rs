use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::{Action, Games, Pane, statistics};
use crate::game::Position;
use crate::record::Record;
use crate::tui::screen::{Canvas, Intent};
use crate::tui::theme;
use crate::tui::widgets::board::{BoardLayout, BoardView};
use crate::tui::widgets::layout::{self, FRAME_WIDTH};
use crate::tui::widgets::list::List;
use crate::tui::widgets::parts;
use crate::words::{Look, fit};

/// A narrower window shows one pane at a time.
const TWO_ABREAST: u16 = 76;
/// A window this large shows how the chosen game ended, too.
const WITH_PICTURE: Size = Size::new(130, 28);

pub struct GamesLayout {
    list: Rect,
    pub statistics: Rect,
    picture: Option<Rect>,
}

impl GamesLayout {
    pub fn new(window: Size) -> Self {
        let margin = Margin::new(window.width / 80, window.height / 20);
        let body = layout::body(window).inner(margin);
        if window.width < TWO_ABREAST {
            return Self { list: body, statistics: body, picture: None };
        }
        if window.width < WITH_PICTURE.width || window.height < WITH_PICTURE.height {
            let shares = [Constraint::Fill(5), Constraint::Fill(3)];
            let [list, statistics] = Layout::horizontal(shares).areas(body);
            return Self { list, statistics, picture: None };
        }
        let shares = [Constraint::Length(54), Constraint::Fill(3), Constraint::Fill(1)];
        let [list, picture, statistics] = Layout::horizontal(shares).areas(body);
        let width = statistics.width.max(28);
        let statistics = Rect { x: body.right() - width, width, ..statistics };
        Self {
            list,
            statistics,
            picture: Some(Rect { width: statistics.x - picture.x, ..picture }),
        }
    }
}

pub fn draw(games: &Games, canvas: &mut Canvas<Action>) {
    let layout = GamesLayout::new(canvas.window());
    let has_both = layout.list != layout.statistics;
    if has_both || games.pane == Pane::List {
        draw_list(games, layout.list, canvas);
    }
    if has_both || games.pane == Pane::Statistics {
        statistics::page(games, layout.statistics).draw(
            games.scroll,
            Action::ScrollStatistics,
            canvas,
        );
    }
    if let (Some(area), Some(record)) = (layout.picture, games.game(games.row)) {
        draw_ending(record, area.inner(Margin::new(2, 0)), canvas);
        canvas.on_click(area, Intent::Screen(Action::Open(games.row)));
    }
}

fn draw_list(games: &Games, area: Rect, canvas: &mut Canvas<Action>) {
    let width = area.width - FRAME_WIDTH;
    let is_focused = games.pane == Pane::List;
    let mut rows = Vec::new();
    for (place, record) in games.latest.iter().flatten().enumerate() {
        rows.push(row(record, is_focused && place == games.row, width, canvas.look));
    }
    if games.latest.is_some() && rows.is_empty() {
        rows = theme::wrap("Finish a game, and you can look back on it here.", width, theme::FAINT);
    }
    let list = List { title: "Latest games", rows, current: games.row, is_focused, pitch: 1 };
    for (row, area) in list.draw(area, Action::ScrollList, canvas) {
        canvas.on_click(area, Intent::Screen(Action::Open(row)));
    }
}

/// Who beat whom, each in their mark's colour, and then the game and the day as there is room.
fn row(record: &Record, is_chosen: bool, width: u16, look: Look) -> Line<'static> {
    let width = usize::from(width);
    let mut details = String::new();
    if width >= 30 {
        details = format!(" {}", parts::column(&record.game.variant().to_string(), 8));
    }
    if width >= 42 {
        details += &format!(" {:>6}", record.day().unwrap_or_default());
    }
    let (first, verb) = record.headline();
    let room = (width - details.len().min(width)).saturating_sub(verb.len() + 2);
    let [first_name, second_name] =
        [first, first.opponent()].map(|mark| look.spell(record.sides[mark].short_name()));
    let first_name = fit(&first_name, room - (room / 2).min(Span::from(&*second_name).width()));
    let second_name = parts::column(&second_name, room - Span::from(&*first_name).width());
    let mut row = Line::from_iter([
        Span::styled(first_name, theme::mark(first)),
        Span::from(format!(" {verb} ")),
        Span::styled(second_name, theme::mark(first.opponent())),
        Span::styled(details, theme::FAINT),
    ]);
    if is_chosen {
        for span in &mut row.spans {
            span.style = theme::CHOSEN;
        }
    }
    row
}

fn draw_ending(record: &Record, area: Rect, canvas: &mut Canvas<Action>) {
    let position = record.game.position();
    let Some(layout) = BoardLayout::largest(area.as_size(), position.variant()) else { return };
    let place = area
        .centered(Constraint::Length(layout.area.width), Constraint::Length(layout.area.height));
    BoardView::new(position, canvas.look).draw(&layout.at(place.x, place.y), canvas.buffer);
}
