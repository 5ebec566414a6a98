use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::widgets::{Block, BorderType, Widget};

use super::offers::{self, about_game, about_stars, about_theme};
use super::{Action, COLUMNS, Column, Company, DETAILS, Detail, Menu, languages, lists};
use crate::game::{Board, Cell, Position, Seed, Variant};
use crate::sentences::{self, say};
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widgets::board::{BoardLayout, BoardView};
use crate::tui::widgets::{button, layout};

/// The least room for pictures.
const WITH_PICTURES: Size = Size::new(80, 21);
/// A larger window has margins.
const LARGEST: Size = Size::new(150, 44);
/// A narrower window shows one list at a time.
const THREE_ABREAST: u16 = 72;
/// Unless it is this tall.
const THREE_STACKED: u16 = 33;
/// The longest list, with everything unfolded.
const MOST_ROWS: u16 = 10;
const WORDS_UNDER_A_PICTURE: u16 = 6;

pub fn draw(menu: &Menu, canvas: &mut Canvas<Action>) {
    let window = canvas.window();
    let [body, last_row] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(layout::body(window));
    if body.width >= WITH_PICTURES.width && body.height >= WITH_PICTURES.height {
        draw_with_pictures(menu, body, canvas);
    } else {
        let margin = Margin::new(u16::from(window.width >= 80), window.height / 24);
        draw_without(menu, body.inner(margin), canvas);
    }
    languages::draw(menu, last_row, canvas);
}

/// The two long lists have the whole height, and all else is beside them.
fn draw_with_pictures(menu: &Menu, body: Rect, canvas: &mut Canvas<Action>) {
    let spare = Margin::new(
        (body.width - WITH_PICTURES.width).min(4) / 2,
        (body.height - WITH_PICTURES.height).min(2) / 2,
    );
    let body =
        body.inner(spare).centered(Constraint::Max(LARGEST.width), Constraint::Max(LARGEST.height));
    let more = ((body.width - WITH_PICTURES.width) / 4).min(6);
    let widths =
        [Constraint::Length(29 + more), Constraint::Length(28 + more), Constraint::Fill(1)];
    let [opponents, games, rest] = Layout::horizontal(widths).areas(body);
    // It stays the same when "More" unfolds, so that nothing moves from under the mouse.
    let rows = offers::opponents().usual.len() as u16 + 1;
    let pitch = ((body.height - 1) / rows).min(4);
    lists::draw(menu, Column::Opponent, pitch, opponents, canvas);
    lists::draw(menu, Column::Game, pitch.max(3), games, canvas);
    let (details, start) = if body.height >= 40 { (12, 5) } else { (7, 3) };
    let [details, words, start] =
        layout::stacked([details, body.height - details - start, start], rest);
    lists::draw(menu, Column::Details, 1, details, canvas);
    draw_about(menu, words, canvas);
    button::draw_all(start, canvas);
}

fn draw_without(menu: &Menu, body: Rect, canvas: &mut Canvas<Action>) {
    let is_stacked = body.width < THREE_ABREAST && body.height >= THREE_STACKED;
    let under = match body.height {
        THREE_STACKED.. if is_stacked => 9,
        17.. => body.height.saturating_sub(MOST_ROWS + 3).max(6),
        12.. => 3,
        _ => 1,
    };
    let [top, bottom] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(under)]).areas(body);
    if body.width >= THREE_ABREAST || is_stacked {
        let split = if is_stacked {
            Layout::vertical([9, 8, 7].map(Constraint::Fill))
        } else {
            Layout::horizontal([Constraint::Fill(1); 3])
        };
        for (column, area) in COLUMNS.into_iter().zip(split.areas::<3>(top)) {
            lists::draw(menu, column, 1, area, canvas);
        }
    } else {
        lists::draw(menu, menu.column, 1, top, canvas);
    }
    draw_bottom(menu, bottom, is_stacked, canvas);
}

/// What the keyboard's row is, and the Start button.
fn draw_bottom(menu: &Menu, area: Rect, is_stacked: bool, canvas: &mut Canvas<Action>) {
    if area.height < 6 {
        let (title, about) = about(menu);
        canvas.announce([title, mismatch(menu).unwrap_or(about)]);
        match mismatch(menu) {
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
    draw_about(menu, words, canvas);
}

fn mismatch(menu: &Menu) -> Option<String> {
    menu.setup().check().err().map(|why| sentences::mismatch(&why))
}

fn draw_about(menu: &Menu, words: Rect, canvas: &mut Canvas<Action>) {
    let (title, about) = about(menu);
    canvas.announce([title.clone(), mismatch(menu).unwrap_or(about.clone())]);
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme::FAINT)
        .render(words, canvas.buffer);
    let mut inner = words.inner(Margin::new(2, 1));
    let picture = Rect { height: inner.height.saturating_sub(WORDS_UNDER_A_PICTURE), ..inner };
    if let Some(board) = draw_picture(*menu.games.chosen(), picture, canvas) {
        let y = board.bottom() + 1;
        inner = Rect { y, height: inner.bottom() - y, ..inner };
    }
    let mut rows = theme::wrap(&canvas.look.spell(&title), inner.width, theme::STRONG);
    rows.extend(match mismatch(menu) {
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
        rows.splice(..0, theme::wrap(&canvas.look.spell(&warning), inner.width, theme::WARNING));
    }
    Text::from(rows).render(inner, canvas.buffer);
}

/// A few moves of the game that is chosen, if there is room. Gives the area that they took.
fn draw_picture(variant: Variant, area: Rect, canvas: &mut Canvas<Action>) -> Option<Rect> {
    if area.height < 9 {
        return None;
    }
    let layout = BoardLayout::largest(area.as_size(), variant)?;
    let layout = layout.at(area.x + (area.width - layout.area.width) / 2, area.y);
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
            Detail::Language => (say!("menu-language"), say!("menu-about-language")),
            Detail::Start => (say!("menu-start"), say!("menu-about-start")),
        },
    }
}
