use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position as Point, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType, Widget};

use super::wall::Wall;
use super::{Action, Boxes};
use crate::game::{Board, Cell, Position, Variant};
use crate::learn::kit::distinct_moves;
use crate::learn::{Mind, Shape};
use crate::sentences::{self, say};
use crate::tui::canvas::Canvas;
use crate::tui::outline::Part;
use crate::tui::request::Intent;
use crate::tui::theme;
use crate::tui::widgets::board::BoardLayout;
use crate::tui::widgets::layout::is_upright;
use crate::tui::widgets::little_board::{LittleBoard, Weight};
use crate::tui::widgets::matchbox::{Beads, Knowledge, Matchbox};
use crate::tui::widgets::{art, button, parts};

/// What the words beside an open box need, with their margins.
const WORDS_WIDTH: u16 = 16;

pub fn draw(boxes: &Boxes, canvas: &mut Canvas<Action>) {
    let Some(wall) = Wall::new(canvas.window(), boxes.boxes().len()) else {
        return parts::too_small_for_this(canvas);
    };
    let tab = |(turn, shapes): (usize, &Vec<Shape>)| {
        let name = if boxes.turns.len() > 4 {
            say!("boxes-move", number = turn + 1)
        } else {
            say!("boxes-turn", number = turn + 1, boxes = shapes.len())
        };
        (name, Action::ShowTurn(turn))
    };
    parts::tabs(
        boxes.turns.iter().enumerate().map(tab).collect(),
        boxes.turn,
        wall.tabs.inner(Margin::new(1, 0)),
        canvas,
    );
    if boxes.is_open {
        return draw_open(boxes, wall.area.union(wall.button), canvas);
    }
    for (place, area) in wall.page(boxes.chosen, boxes.boxes().len()) {
        let little = LittleBoard {
            corner: Point::new(area.x + 2, area.y + 1),
            cell: wall.cell,
            look: canvas.look,
        };
        let uses = draw_frame(boxes, place, area, canvas.buffer);
        draw_little_box(boxes, boxes.boxes()[place], little, canvas.buffer);
        let part = Part::LittleBoard(boxes.boxes()[place].board(), uses);
        canvas.on_press(part, area, Intent::Screen(Action::Open(place)));
    }
    button::draw_all(wall.button, canvas);
    let words = words(boxes, &wall);
    Text::from(theme::wrap_all(&words, wall.words.width, canvas.look))
        .centered()
        .render(wall.words, canvas.buffer);
    canvas.announce(words.map(|(text, _)| text));
}

fn draw_open(boxes: &Boxes, area: Rect, canvas: &mut Canvas<Action>) {
    let is_upright = is_upright(canvas.window());
    let room = if is_upright {
        Size::new(area.width, area.height - 8)
    } else {
        Size::new(area.width - 2 * WORDS_WIDTH, area.height - 1)
    };
    let Some(layout) = BoardLayout::largest(room, Variant::CLASSIC) else {
        return;
    };
    let top = area.y + (area.height - layout.area.height).div_ceil(2);
    let layout = layout.at((area.width - layout.area.width) / 2, top);
    let board = boxes.boxes()[boxes.chosen].board();
    let open = Matchbox {
        board,
        mind: &boxes.shelf.learner.mind,
        is_in_use: false,
        event: None,
        room_for: 0,
        look: canvas.look,
    };
    open.draw(&layout, area, canvas.buffer);
    let used = if boxes.shelf.is_used(Shape::of(board)) {
        say!("boxes-used")
    } else {
        say!("boxes-never-used")
    };
    let words = [say!("boxes-box", number = boxes.chosen + 1, all = boxes.boxes().len()), used];
    canvas.announce(words.clone());
    let width = if is_upright { area.width } else { layout.area.x };
    let beside = Rect { width, ..area }.inner(Margin::new(2, 1));
    let rows = words.iter().flat_map(|text| theme::wrap(text, beside.width, Style::new()));
    Text::from_iter(rows).render(beside, canvas.buffer);
    canvas.on_press(Part::button(say!("button-back")), area, Intent::Screen(Action::Back));
}

/// Gives the words on it.
fn draw_frame(boxes: &Boxes, place: usize, area: Rect, buffer: &mut Buffer) -> String {
    let shape = boxes.boxes()[place];
    let is_used = boxes.shelf.is_used(shape);
    let label = match boxes.shelf.uses.get(&shape) {
        Some(&times @ ..1000) => say!("boxes-used-times", times),
        _ if is_used => say!("boxes-used-before"),
        _ => say!("boxes-not-used"),
    };
    let style = if is_used { Style::new() } else { theme::FAINT };
    let mut frame = if place == boxes.chosen {
        Block::bordered().border_type(BorderType::Thick).border_style(theme::GO)
    } else {
        Block::bordered().border_type(BorderType::Rounded).border_style(style)
    };
    if let Mind::Menace(menace) = &boxes.shelf.learner.mind
        && shows_shares(&Beads::as_kept(menace, shape.board()))
    {
        frame = frame.title(
            Line::styled(format!(" {} ", say!("boxes-in-percent")), Style::reset()).centered(),
        );
    }
    frame
        .title_bottom(Line::styled(format!(" {label} "), Style::reset().patch(style)).centered())
        .render(area, buffer);
    label
}

fn draw_little_box(boxes: &Boxes, shape: Shape, little: LittleBoard, buffer: &mut Buffer) {
    let board = shape.board();
    let is_used = boxes.shelf.is_used(shape);
    for cell in Variant::CLASSIC.cells() {
        if let Some(mark) = board.mark_at(cell) {
            little.mark(
                cell,
                mark,
                if is_used { little.boldest_weight() } else { Weight::Faint },
                buffer,
            );
        } else if !distinct_moves(board).contains(cell) {
            little.write(cell, "·", theme::FAINT, buffer);
        } else {
            draw_move(&boxes.shelf.learner.mind, board, cell, is_used, little, buffer);
        }
    }
}

fn draw_move(
    mind: &Mind,
    board: Board,
    cell: Cell,
    is_used: bool,
    little: LittleBoard,
    buffer: &mut Buffer,
) {
    let faint_unless_used = |style| if is_used { style } else { theme::FAINT };
    let menace = match (mind, board.play(cell)) {
        (Mind::Menace(menace), _) => menace,
        (Mind::Prover(prover), Ok(next)) => {
            let Knowledge { sign, style, .. } = Knowledge::of(prover.bounds(next));
            return little.write(cell, sign, faint_unless_used(style), buffer);
        }
        (Mind::Prover(_), Err(_)) => return,
    };
    let beads = Beads::as_kept(menace, board);
    let text = if beads.of(cell) == 0 {
        // A zero would look like the mark O.
        "-".to_owned()
    } else if shows_shares(&beads) {
        beads.percent(cell).replace("100%", &say!("boxes-all")).replace('%', "")
    } else {
        beads.of(cell).to_string()
    };
    let style = if beads.favourite() == Some(cell) { theme::GO } else { Style::new() };
    let area = little.cell_area(cell);
    if area.height < 3 || !is_used {
        return little.write(cell, &text, faint_unless_used(style), buffer);
    }
    let pixels = 2 * (area.height - 1);
    let height = (beads.share(cell) * f64::from(pixels)).ceil() as u16;
    let column = Rect { height: area.height - 1, ..area.inner(Margin::new(1, 0)) };
    art::paint(column, style, buffer, |_, y| y >= pixels - height);
    parts::centred(
        Line::styled(text, style),
        Rect { y: column.bottom(), height: 1, ..area },
        0,
        buffer,
    );
}

/// Only two digits leave a space between neighbours.
fn shows_shares(beads: &Beads) -> bool {
    beads.most() > 99
}

fn words(boxes: &Boxes, wall: &Wall) -> [(String, Style); 3] {
    let key = match boxes.shelf.learner.mind {
        Mind::Menace(_) => say!("boxes-key-menace"),
        Mind::Prover(_) => say!("boxes-key-prover"),
    };
    let on_a_page = wall.on_a_page();
    let pages = boxes.boxes().len().div_ceil(on_a_page);
    let page = if pages > 1 {
        say!("boxes-page", pages, page = boxes.chosen / on_a_page + 1)
    } else {
        String::new()
    };
    [
        (page, theme::FAINT),
        (sentences::boxes_used(&boxes.shelf), theme::STRONG),
        (key, Style::new()),
    ]
}
