use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::layout::{Tile, TreeLayout};
use super::{Action, Quiz, Tree};
use crate::coach::tree::{Knowledge, Method};
use crate::game::{Bounds, Mark, Position, Value, Variant};
use crate::sentences::{self, say};
use crate::tui::canvas::Canvas;
use crate::tui::outline::Part;
use crate::tui::request::Intent;
use crate::tui::theme;
use crate::tui::widgets::layout::{body, has_room_for_a_lesson, is_upright};
use crate::tui::widgets::little_board::{LittleBoard, Weight};
use crate::tui::widgets::{button, lettering, parts};
use crate::words::IS_A_PAGE;

const BUTTONS_WIDTH: u16 = 66;
/// The rows that the first tree needs, to show whole.
const LEAST_TREE: u16 = 19;
/// In a window of this height, the counts are large.
const TALL: u16 = 52;

pub fn draw(tree: &Tree, canvas: &mut Canvas<Action>) {
    let window = canvas.window();
    if !has_room_for_a_lesson(window) {
        return parts::too_small_for_this(canvas);
    }
    let buttons = if has_buttons(window) { 3 } else { 0 };
    let spare = body(window).height - buttons - LEAST_TREE;
    let words = spare.min(4 * fold(window) + if window.height >= TALL { 4 } else { 0 });
    let rows = [Constraint::Fill(1), Constraint::Length(words), Constraint::Length(buttons)];
    let [area, words, buttons] = Layout::vertical(rows).areas(body(window));
    button::draw_all(buttons.centered_horizontally(Constraint::Max(BUTTONS_WIDTH)), canvas);
    let layout = TreeLayout::new(tree, area);
    for tile in &layout.tiles {
        let is_below =
            |other: &&Tile| other.path.split_last().is_some_and(|(_, above)| above == tile.path);
        draw_branches(
            tree,
            tile,
            &Vec::from_iter(layout.tiles.iter().filter(is_below)),
            canvas.buffer,
        );
        let little =
            LittleBoard { corner: tile.area.as_position(), cell: layout.cell, look: canvas.look };
        let value = draw_tile(tree, tile, little, canvas.buffer);
        let part = Part::LittleBoard(tree.minimax.board_at(&tile.path), value);
        canvas.on_press(part, tile.area, Intent::Screen(Action::GoTo(tile.path.clone())));
    }
    let is_inexact = |tile: &Tile| match tree.search().knowledge(&tile.path, tree.step) {
        Knowledge::Worth(worth) => worth.exact().is_none(),
        Knowledge::NotYet | Knowledge::Looking | Knowledge::Cut => false,
    };
    let key = layout.tiles.iter().any(is_inexact).then(|| say!("tree-key-enough"));
    draw_words(tree, key, words.inner(Margin::new(1, 0)), canvas);
}

/// A finger needs more than the footer.
pub fn has_buttons(window: Size) -> bool {
    IS_A_PAGE && window.height >= 27
}

/// How many rows it takes to say what a wide window says in one.
fn fold(window: Size) -> u16 {
    if is_upright(window) { 2 } else { 1 }
}

fn draw_branches(tree: &Tree, parent: &Tile, below: &[&Tile], buffer: &mut Buffer) {
    let middles = Vec::from_iter(below.iter().map(|tile| tile.middle()));
    let (Some(&first), Some(&last)) = (middles.first(), middles.last()) else { return };
    let stem = parent.middle();
    let left = first.min(stem);
    let right = last.max(stem);
    // The way to the chosen position is lit or, below that, the best move once it is known.
    let is_known = matches!(tree.search().knowledge(&parent.path, tree.step), Knowledge::Worth(_));
    let shows_best = is_known && parent.path == tree.chosen();
    let best = if shows_best { tree.search().best_move(&parent.path) } else { None };
    let lit = below
        .iter()
        .find(|tile| tree.chosen().starts_with(&tile.path) || tile.path.last() == best.as_ref());
    for x in left..=right {
        let symbol = match (x == stem, middles.contains(&x), x > left, x < right) {
            (true, true, true, true) => '┼',
            (true, true, true, false) => '┤',
            (true, true, false, true) => '├',
            (true, true, false, false) => '│',
            (true, false, true, true) => '┴',
            (true, false, true, false) => '╯',
            (true, false, false, _) => '╰',
            (false, true, true, true) => '┬',
            (false, true, true, false) => '╮',
            (false, true, false, _) => '╭',
            (false, false, ..) => '─',
        };
        let is_lit = lit
            .is_some_and(|tile| (stem.min(tile.middle())..=stem.max(tile.middle())).contains(&x));
        let style = if is_lit { theme::STRONG_GO } else { theme::FAINT };
        buffer[(x, parent.area.bottom())]
            .set_char(if is_lit && symbol == '─' { '━' } else { symbol })
            .set_style(style);
    }
}

/// Gives the words that are under it.
fn draw_tile(tree: &Tree, tile: &Tile, little: LittleBoard, buffer: &mut Buffer) -> String {
    let board = tree.minimax.board_at(&tile.path);
    let knowledge = tree.search().knowledge(&tile.path, tree.step);
    for cell in Variant::CLASSIC.cells() {
        let weight = if knowledge == Knowledge::Cut {
            Weight::Faint
        } else if tile.path.last() == Some(&cell) {
            Weight::Filled
        } else if little.cell.height > 1 {
            little.boldest_weight()
        } else {
            Weight::Plain
        };
        match board.mark_at(cell) {
            Some(mark) => little.mark(cell, mark, weight, buffer),
            // The sentences name a move by its number.
            None if tree.chosen().starts_with(&tile.path) => {
                little.write(cell, &tree.numbering.number(cell).to_string(), theme::FAINT, buffer)
            }
            None => little.write(cell, "·", theme::FAINT, buffer),
        }
    }
    if let Some(&last) = tile.path.last()
        && little.cell.height == 2
    {
        parts::ends(['(', ')'], little.cell_area(last), Style::new(), buffer);
    }
    let (label, style) = match knowledge {
        Knowledge::NotYet => ("?".to_owned(), theme::FAINT),
        Knowledge::Looking => ("?".to_owned(), theme::GO.reversed()),
        Knowledge::Worth(worth) => label_of(worth),
        Knowledge::Cut => (say!("tree-cut"), theme::LOSS.reversed()),
    };
    let bar = Rect { y: tile.area.bottom() - 1, height: 1, ..tile.area };
    buffer.set_style(bar, style);
    parts::centred(Span::styled(&label, style), bar, 0, buffer);
    let (side, style) =
        if tile.path == tree.chosen() { ('┃', theme::STRONG_GO) } else { ('│', theme::FAINT) };
    for row in tile.area.outer(Margin::new(1, 0)).rows() {
        parts::ends([side, side], row, style, buffer);
    }
    label
}

/// Above a cut there is only a bound. To name it, as in "O wins or draws", would suggest a result
/// that best play may never give.
fn label_of(worth: Bounds) -> (String, Style) {
    let style = match worth.exact() {
        Some(Value::Win) => theme::mark(Mark::X),
        Some(Value::Loss) => theme::mark(Mark::O),
        Some(Value::Draw) | None => Style::new(),
    };
    let words = worth.exact().map_or_else(|| say!("tree-enough"), sentences::value_for_x);
    (words, style.reversed())
}

fn sentence(tree: &Tree) -> (String, Style) {
    let step = sentences::search_step(tree.search(), tree.step, tree.numbering);
    match &tree.quiz {
        Quiz::None => (step, theme::STRONG),
        Quiz::Asking(question) => (sentences::question(tree.search(), question), theme::STRONG_GO),
        Quiz::Right => (sentences::paragraph([say!("tree-right-guess"), step]), theme::STRONG),
        Quiz::Wrong => (sentences::paragraph([say!("tree-wrong-guess"), step]), theme::STRONG),
    }
}

/// The counts come last, and give way if the words need their row.
fn draw_words(tree: &Tree, key: Option<String>, area: Rect, canvas: &mut Canvas<Action>) {
    let mut words = vec![sentence(tree)];
    words.extend(key.map(|key| (key, Style::new())));
    let rows = Text::from(theme::wrap_all(&words, area.width, canvas.look));
    canvas.announce(words.into_iter().map(|(words, _)| words));
    let fold = fold(canvas.window());
    let below = area.height.saturating_sub(rows.height() as u16);
    rows.centered().render(area, canvas.buffer);
    if below >= fold {
        let height = below.min(area.height.saturating_sub(3 * fold)).max(fold);
        draw_counts(tree, Rect { y: area.bottom() - height, height, ..area }, canvas);
    }
}

fn draw_counts(tree: &Tree, area: Rect, canvas: &mut Canvas<Action>) {
    let fold = fold(canvas.window());
    let [large, counts] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(fold)]).areas(area);
    let counts_of_positions = [
        tree.search().positions_by(tree.step),
        tree.minimax.positions(),
        tree.alpha_beta.positions(),
    ];
    let [looked_at, all, with_cuts] = counts_of_positions.map(sentences::grouped);
    lettering::fill(
        &lettering::share(&looked_at, &all),
        Style::new(),
        large,
        canvas.look,
        canvas.buffer,
    );
    let style = |method| if tree.method == method { theme::CHOSEN } else { theme::FAINT };
    let mut line = Line::from_iter([
        Span::from(format!("{} ", say!("tree-looked-at", looked_at))),
        Span::styled(format!(" {} ", say!("tree-minimax-needs", all)), style(Method::Minimax)),
        Span::styled(
            format!(" {} ", say!("tree-alpha-beta-needs", with_cuts)),
            style(Method::AlphaBeta),
        ),
    ]);
    if fold > 1 {
        parts::centred(line.spans.remove(0), counts, 0, canvas.buffer);
    }
    parts::centred(line, counts, fold - 1, canvas.buffer);
    canvas.on_click(counts, Intent::Screen(Action::SwitchCuts));
}
