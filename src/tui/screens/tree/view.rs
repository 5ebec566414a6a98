use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::layout::{Tile, TreeLayout};
use super::{Action, Tree};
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
/// In a window of this height, the counts are large.
const TALL: u16 = 52;

pub fn draw(tree: &Tree, canvas: &mut Canvas<Action>) {
    let window = canvas.window();
    if !has_room_for_a_lesson(window) {
        return parts::too_small_for_this(canvas);
    }
    let words = 3 * fold(window) + if window.height >= TALL { 4 } else { 0 };
    let buttons = if has_buttons(window) { 3 } else { 0 };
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
    draw_words(tree, words.inner(Margin::new(1, 0)), canvas);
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

/// Above a cut, it may be known only that one side can't win.
fn label_of(worth: Bounds) -> (String, Style) {
    match (worth.exact(), worth.at_least, worth.at_most) {
        (Some(Value::Win), ..) => {
            (sentences::value_for_x(Value::Win), theme::mark(Mark::X).reversed())
        }
        (Some(Value::Loss), ..) => {
            (sentences::value_for_x(Value::Loss), theme::mark(Mark::O).reversed())
        }
        (Some(Value::Draw), ..) => (sentences::value_for_x(Value::Draw), Style::new().reversed()),
        (None, Value::Draw, _) => (say!("tree-x-draw"), Style::new().reversed()),
        (None, _, Value::Draw) => (say!("tree-o-draw"), Style::new().reversed()),
        (None, ..) => (say!("tree-any"), Style::new().reversed()),
    }
}

fn draw_words(tree: &Tree, area: Rect, canvas: &mut Canvas<Action>) {
    let fold = fold(canvas.window());
    let rows = [Constraint::Length(2 * fold), Constraint::Fill(1), Constraint::Length(fold)];
    let [sentence, large, counts] = Layout::vertical(rows).areas(area);
    let search = tree.search();
    let step = sentences::search_step(search, tree.step);
    canvas.announce([step.clone()]);
    Text::from(theme::wrap(&step, area.width, theme::STRONG))
        .centered()
        .render(sentence, canvas.buffer);
    let counts_of_positions =
        [search.positions_by(tree.step), tree.minimax.positions(), tree.alpha_beta.positions()];
    let [looked_at, all, with_cuts] = counts_of_positions.map(sentences::grouped);
    lettering::fill(
        &say!("share", part = looked_at, whole = all),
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
