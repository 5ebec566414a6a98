use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Widget};

use super::offers::{Opponent, about_game, about_stars, about_theme};
use super::options::Options;
use super::{Action, COLUMNS, Column, Company, DETAILS, Detail, Menu};
use crate::game::{Board, Cell, Mark, Position, Seed, Variant};
use crate::players::Player;
use crate::sentences::{self, say};
use crate::tui::canvas::Canvas;
use crate::tui::keys::Direction;
use crate::tui::outline::Part;
use crate::tui::request::Intent;
use crate::tui::theme;
use crate::tui::widgets::board::{BoardLayout, BoardView};
use crate::tui::widgets::layout::{self, FRAME_WIDTH};
use crate::tui::widgets::list::{self, List};
use crate::tui::widgets::{button, parts};
use crate::words::{IS_A_PAGE, Look, Theme, fit, stars};

/// A narrower window shows one list at a time.
const THREE_ABREAST: u16 = 72;
/// Unless it is this tall.
const THREE_STACKED: u16 = 33;
/// The longest list, with everything unfolded.
const MOST_ROWS: u16 = 10;
/// What "● Computer: medium ★★☆" takes.
const WIDTH_FOR_STARS: u16 = 22;
/// The column of a row's left arrow.
const ARROW: u16 = 8;

pub fn draw(menu: &Menu, canvas: &mut Canvas<Action>) {
    let window = canvas.window();
    // From 100 columns on, the side margins are a twentieth of the width for each hundred.
    let margin = Margin::new(
        u16::from(window.width >= 80) + window.width / 100 * window.width / 20,
        window.height / 24,
    );
    let body = layout::body(window).inner(margin);
    let pitch = if body.height >= 44 { 2 } else { 1 };
    let is_stacked = body.width < THREE_ABREAST && body.height >= THREE_STACKED;
    let under = match body.height {
        THREE_STACKED.. if is_stacked => 9,
        17.. => body.height.saturating_sub(MOST_ROWS * pitch + 3).max(6),
        12.. => 3,
        _ => 1,
    };
    let [lists, bottom] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(under)]).areas(body);
    if body.width >= THREE_ABREAST {
        let areas: [Rect; 3] = Layout::horizontal([Constraint::Fill(1); 3]).areas(lists);
        for (column, area) in COLUMNS.into_iter().zip(areas) {
            draw_column(menu, column, pitch, area, canvas);
        }
    } else if is_stacked {
        let areas: [Rect; 3] = Layout::vertical([9, 8, 7].map(Constraint::Fill)).areas(lists);
        for (column, area) in COLUMNS.into_iter().zip(areas) {
            draw_column(menu, column, 1, area, canvas);
        }
    } else {
        draw_column(menu, menu.column, 1, lists, canvas);
    }
    draw_bottom(menu, bottom, is_stacked, canvas);
}

fn draw_column(menu: &Menu, column: Column, pitch: u16, area: Rect, canvas: &mut Canvas<Action>) {
    let is_focused = menu.column == column;
    let width = area.width - FRAME_WIDTH;
    let look = canvas.look;
    let who = match &menu.own {
        Player::Human(Some(name)) => {
            say!("menu-who-plays-name", name = look.spell(&name.to_string()).into_owned())
        }
        _ => say!("menu-who-will-you-play"),
    };
    let list = |title, rows, current| List { title, rows, current, is_focused, pitch };
    let list = match column {
        Column::Opponent => list(who, opponent_rows(menu, is_focused, width), menu.opponents.row),
        Column::Game => {
            let rows =
                option_rows(&menu.games, |&game| sentences::game_name(game), is_focused, width);
            list(say!("menu-which-game"), rows, menu.games.row)
        }
        Column::Details => {
            let rows = DETAILS.iter().filter_map(|&detail| detail_row(menu, detail, width, look));
            let pitch = if area.height >= 12 { 2 } else { 1 };
            List { pitch, ..list(say!("menu-who-is-who"), rows.collect(), menu.detail) }
        }
    };
    for (row, area) in list.draw(area, Action::Go, canvas) {
        if column == Column::Details && matches!(DETAILS[row], Detail::Match | Detail::Theme) {
            canvas.on_click(area, Intent::Screen(Action::Cycle(row, Direction::Right)));
            let arrow = Rect { x: area.x + ARROW - 2, width: 3, ..area };
            canvas.on_click(arrow, Intent::Screen(Action::Cycle(row, Direction::Left)));
        } else {
            let part = match column {
                Column::Opponent => part_of(&menu.opponents, row),
                Column::Game => part_of(&menu.games, row),
                Column::Details => Part::Words,
            };
            canvas.on_press(part, area, Intent::Screen(Action::Click(column, row)));
        }
    }
}

fn part_of<T: PartialEq + Clone>(options: &Options<T>, row: usize) -> Part {
    match options.shown().get(row) {
        Some(option) => Part::Choice { is_chosen: option == options.chosen() },
        None => Part::Words,
    }
}

/// A level's row ends with the stars won against it.
fn opponent_rows(menu: &Menu, is_focused: bool, width: u16) -> Vec<Line<'static>> {
    let name = |opponent: &Opponent| match opponent.player() {
        Some(Player::Level(level)) if width < WIDTH_FOR_STARS => sentences::level_with_time(*level),
        _ => opponent.name(),
    };
    let mut rows = option_rows(&menu.opponents, name, is_focused, width);
    for (row, opponent) in rows.iter_mut().zip(menu.opponents.shown()) {
        if let Some(earned) = menu.stars(opponent) {
            let gap = usize::from(width.min(WIDTH_FOR_STARS + 2)).saturating_sub(row.width() + 3);
            row.push_span(" ".repeat(gap.max(1)));
            row.push_span(Span::styled(
                stars(earned),
                if earned > 0 { theme::STARS } else { theme::FAINT },
            ));
        }
    }
    rows
}

fn option_rows<T: PartialEq + Clone>(
    options: &Options<T>,
    name: impl Fn(&T) -> String,
    is_focused: bool,
    width: u16,
) -> Vec<Line<'static>> {
    let mut rows = Vec::new();
    for (row, option) in options.shown().iter().enumerate() {
        let has_focus = is_focused && row == options.row;
        rows.push(list::option(&name(option), option == options.chosen(), has_focus, width));
    }
    if options.has_more() {
        rows.push(list::command(&say!("more"), is_focused && options.is_on_more()));
    }
    rows
}

/// Start has none, since it is the button.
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
        Detail::Start => return None,
    })
}

/// What the keyboard's row is, and the Start button.
fn draw_bottom(menu: &Menu, area: Rect, is_stacked: bool, canvas: &mut Canvas<Action>) {
    let mismatch = menu.setup().check().err().map(|why| sentences::mismatch(&why));
    let (title, about) = about(menu);
    canvas.announce([title.clone(), mismatch.clone().unwrap_or(about.clone())]);
    if area.height < 6 {
        match mismatch {
            Some(mismatch) => Text::from(theme::wrap(&mismatch, area.width, theme::WARNING))
                .render(area, canvas.buffer),
            None => button::draw_all(area, canvas),
        }
        return;
    }
    let split = if area.width >= THREE_ABREAST {
        Layout::horizontal([Constraint::Fill(2), Constraint::Fill(1)])
    } else {
        Layout::vertical([Constraint::Fill(1), Constraint::Length(if is_stacked { 3 } else { 1 })])
    };
    let [words, start] = split.areas(area);
    let height = if start.height >= 12 { 5 } else { 3 };
    let start = start.inner(Margin::new(1, 0)).centered_vertically(Constraint::Length(height));
    button::draw_all(start, canvas);

    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme::FAINT)
        .render(words, canvas.buffer);
    let mut inner = words.inner(Margin::new(2, 1));
    if let Some(board) = draw_picture(*menu.games.chosen(), inner, canvas) {
        inner = Rect {
            x: board.right() + 3,
            y: board.y,
            width: inner.right() - board.right() - 3,
            ..board
        };
    }
    let mut rows = vec![Line::styled(canvas.look.spell(&title).into_owned(), theme::STRONG)];
    rows.extend(match mismatch {
        Some(mismatch) => theme::wrap(&mismatch, inner.width, theme::WARNING),
        None if menu.has_stray_key => {
            theme::wrap(&say!("menu-click-what-you-want"), inner.width, theme::WARNING)
        }
        None => theme::wrap(&about, inner.width, Style::new()),
    });
    if let Some(Company { name, .. }) = &menu.company
        && !menu.keeps_company()
    {
        let warning = say!("menu-start-leaves", name);
        rows.splice(1..1, theme::wrap(&canvas.look.spell(&warning), inner.width, theme::WARNING));
    }
    Text::from(rows).render(inner, canvas.buffer);
}

/// A few moves of the game that is chosen, if there is room. Gives the area that they took.
fn draw_picture(variant: Variant, area: Rect, canvas: &mut Canvas<Action>) -> Option<Rect> {
    if area.height < 9 {
        return None;
    }
    let layout = BoardLayout::largest(
        Rect { width: area.width.checked_sub(24)?, ..area }.as_size(),
        variant,
    )?;
    let layout = layout.at(area.x, area.y + (area.height - layout.area.height) / 2);
    let mut board = Board::new(variant);
    for ply in 0..(variant.cells().len() / 3).min(12) {
        let centre = variant.centre();
        let is_sample = |cell: Cell| {
            let distance =
                cell.column().abs_diff(centre.column()).max(cell.row().abs_diff(centre.row()));
            (distance <= 2 || variant.is_ultimate())
                && board.play(cell).is_ok_and(|next| next.outcome().is_none())
        };
        let Some(cell) = Seed(3).rng(0, ply).pick(board.legal_moves().filter(is_sample)) else {
            break;
        };
        board = board.play(cell).unwrap_or(board);
    }
    BoardView::new(board, canvas.look).draw(&layout, canvas.buffer);
    Some(layout.area)
}

/// A title and a sentence or two.
fn about(menu: &Menu) -> (String, String) {
    let variant = *menu.games.chosen();
    match menu.column {
        Column::Opponent if menu.opponents.is_on_more() => {
            (say!("menu-more"), say!("menu-other-players"))
        }
        Column::Game if menu.games.is_on_more() => {
            (say!("menu-more"), say!("menu-other-boards-and-rules"))
        }
        Column::Opponent => {
            let opponent = menu.opponents.chosen();
            let mut about = opponent.about(variant);
            if menu.stars(opponent).is_some_and(|earned| earned < 3)
                && let Some(level) = opponent.player()
            {
                about = sentences::paragraph([about, about_stars(level, variant)]);
            }
            (opponent.name(), about)
        }
        Column::Game => (sentences::game_name(variant), about_game(variant)),
        Column::Details => match DETAILS[menu.detail] {
            Detail::Seat(mark) if menu.friends_mark() == Some(mark) => {
                (say!("menu-names"), say!("menu-about-friends-name"))
            }
            Detail::Swap if menu.friends_mark().is_some() => {
                (say!("menu-swap"), say!("menu-about-swap-with-a-friend"))
            }
            Detail::Seat(_) => (say!("menu-names"), say!("menu-about-names")),
            Detail::Swap => (say!("menu-swap"), say!("menu-about-swap")),
            Detail::Match => (say!("menu-match"), say!("menu-about-match")),
            Detail::Theme => (say!("menu-look"), about_theme(*menu.theme.get())),
            Detail::Start => (say!("menu-start"), say!("menu-about-start")),
        },
    }
}
