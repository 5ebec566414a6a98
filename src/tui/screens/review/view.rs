use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Action, ReviewScreen, graph, step};
use crate::coach::{KeyMove, Label, Lesson};
use crate::game::{Mark, Outcome, Position, Variant};
use crate::sentences::{self, say};
use crate::tui::canvas::Canvas;
use crate::tui::request::Intent;
use crate::tui::widgets::board::{BoardView, Spotlight};
use crate::tui::widgets::layout::{FRAME_WIDTH, GameLayout, stacked};
use crate::tui::widgets::list::List;
use crate::tui::widgets::panel::{Advice, Card, ListPlace, cheer};
use crate::tui::widgets::{parts, worth};
use crate::tui::{hand, theme};
use crate::words::{Look, fit};

pub struct ReviewLayout {
    pub game: GameLayout,
    graph: Option<Rect>,
}

/// A panel of so many rows has room for the graph too.
const TALL_PANEL: u16 = 27;

/// The graph goes over a tall panel, if that leaves a larger board, or else under the board.
pub fn layout(window: Size, variant: Variant) -> Option<ReviewLayout> {
    let rows = 1 + 2 * (window.height / 12).min(window.width / 20).clamp(2, 4);
    let shorter = Size::new(window.width, window.height.saturating_sub(rows + 1));
    let above_graph = if window.height >= 20 { GameLayout::new(shorter, variant) } else { None };
    let mut whole = GameLayout::new(window, variant)?;
    let is_larger = above_graph.is_none_or(|it| it.board.area.height < whole.board.area.height);
    if is_larger && whole.panel.height >= TALL_PANEL {
        let [graph, _, panel] = stacked([rows, 1, whole.panel.height - rows - 1], whole.panel);
        whole.panel = panel;
        return Some(ReviewLayout { game: whole, graph: Some(graph) });
    }
    let Some(mut game) = above_graph else {
        return Some(ReviewLayout { game: whole, graph: None });
    };
    let is_beside = game.panel.x >= game.board.area.right();
    let mut graph = Rect::new(1, shorter.height, window.width - 2, rows);
    if is_beside {
        graph.x = game.board.area.x.min(game.panel.x.saturating_sub(48).max(1));
        graph.width = game.panel.x - graph.x - 2;
        game.board = game.board.at(game.board.area.x, game.board.area.y + 1);
        game.panel.y = 2;
        game.panel.height = graph.bottom() - game.panel.y;
    }
    Some(ReviewLayout { game, graph: Some(graph) })
}

pub fn draw(screen: &ReviewScreen, canvas: &mut Canvas<Action>) {
    let Some(layout) = layout(canvas.window(), screen.shown.variant()) else {
        return parts::too_small_for_this(canvas);
    };
    canvas.fit = layout.game.board.fit();
    let lesson = screen.last_ply().and_then(|ply| screen.review.lesson(ply));
    board(screen, lesson.as_ref(), canvas.look).draw(&layout.game.board, canvas.buffer);
    hand::on_each_cell(&layout.game.board, screen.shown.position(), canvas, |cell| {
        let ply = screen.shown.moves().iter().position(|&played| played == cell);
        Action::GoTo(ply.map_or(screen.plies(), |ply| ply + 1))
    });
    if let Some(area) = layout.graph {
        graph::draw(screen, area, canvas);
    }
    let key = screen.key_move();
    let title = match (screen.plies(), key) {
        (0, _) => say!("review-the-start"),
        (number, Some(key)) => say!(
            "review-key-move",
            number,
            judgement = sentences::judgement(screen.review.judgement(key))
        ),
        (number, None) => {
            say!("review-move", number, all = screen.record.game.moves().len())
        }
    };
    let card = Card {
        title,
        border: key.map_or(theme::FAINT, style_of),
        mark: None,
        words: words(screen, lesson, &layout.game),
        list_rows: screen.review.key_moves().len().max(3) as u16,
        least_list_rows: 1,
    };
    if let Some(place) = card.draw(layout.game.panel, canvas) {
        draw_key_moves(screen, place, canvas);
    }
}

fn style_of(key: &KeyMove) -> Style {
    if key.is_fault() { theme::LOSS } else { theme::GO }
}

fn board<'a>(screen: &'a ReviewScreen, lesson: Option<&Lesson>, look: Look) -> BoardView<'a> {
    let mut view = BoardView::new(screen.shown.position(), look);
    view.last = screen.shown.last_move();
    if screen.analysing {
        view.analysis = screen.review.analysis(screen.plies());
    } else if let Some(lesson) = lesson {
        match screen.key_move() {
            Some(key) if key.is_fault() => {
                view = BoardView::of_mistake(&screen.shown, key.ply, lesson.better, look);
                view.spotlight.lit = view.spotlight.lit | lesson.lit;
                view.spotlight.is_threat = lesson.lights_a_threat();
            }
            // A win lights itself.
            _ if view.position.outcome().is_some() => {}
            _ => view.spotlight = Spotlight { lit: lesson.lit, ..Spotlight::default() },
        }
    }
    view
}

fn words(screen: &ReviewScreen, lesson: Option<Lesson>, layout: &GameLayout) -> Advice {
    let position = screen.shown.position();
    let outcome = if screen.is_at_end() { screen.record.result } else { None };
    let is_fault = screen.key_move().is_some_and(KeyMove::is_fault) && !screen.analysing;
    let mut words = Advice::new();
    match outcome {
        Some(Outcome::Win(winner)) => {
            let cheer = cheer(&screen.record.sides, winner, |mark| {
                sentences::name(&screen.record.sides[mark].name)
            });
            words.push((sentences::paragraph([say!("wins", mark = winner), cheer]), theme::STRONG));
        }
        Some(Outcome::Draw) => words.push((say!("draw"), theme::STRONG)),
        None => {}
    }
    if let Some(analysis) = screen.review.analysis(screen.plies())
        && screen.analysing
        && position.outcome().is_none()
    {
        words.push((worth::in_words(analysis, &layout.board), Style::new()));
    } else if let Some(lesson) = lesson {
        let name = &screen.record.sides[lesson.board.turn()].name;
        words.push((sentences::account(&lesson, name), Style::new()));
        words.extend(sentences::advice(&lesson).map(|advice| (advice, theme::GO)));
    }
    if outcome.is_none() && !is_fault {
        words.push((say!("to-move", mark = position.turn()), theme::FAINT));
    }
    if let Some(resignation) = sentences::resignation(&screen.record)
        && screen.is_at_end()
    {
        words.push((resignation, Style::new()));
    } else if let Some(forfeit) = &screen.record.forfeit
        && screen.is_at_end()
    {
        let loser = outcome.and_then(Outcome::winner).map_or(position.turn(), Mark::opponent);
        words.push((
            say!("forfeits", who = loser, why = forfeit.diagnosis().join(" ")),
            Style::new(),
        ));
    } else if !screen.review.is_complete() {
        words.push((say!("looking-back"), theme::FAINT));
    } else if screen.plies() == 0 || screen.is_at_end() && !is_fault {
        words.push((summary(screen), Style::new()));
    }
    words
}

fn summary(screen: &ReviewScreen) -> String {
    let review = &screen.review;
    if let Some(key) = review.deciding_move() {
        let number = key.ply + 1;
        if key.mistake.is_some() {
            say!("review-turned", number)
        } else {
            say!("review-probably-turned", number)
        }
    } else if review.outcome().is_none() {
        say!("review-not-finished")
    } else if review.is_all_proved() && review.mistakes().next().is_none() {
        say!("no-mistake")
    } else {
        say!("review-no-one-move")
    }
}

fn draw_key_moves(screen: &ReviewScreen, place: ListPlace, canvas: &mut Canvas<Action>) {
    let key_moves = screen.review.key_moves();
    let row = |key: &KeyMove| {
        let mut row = Line::from_iter([
            Span::styled(format!("{:2} ", key.ply + 1), theme::FAINT),
            parts::mark(key.mover()),
            format!(" {:3} ", key.played).into(),
        ]);
        let style = if key.ply + 1 == screen.plies() {
            theme::CHOSEN
        } else if key.label == Label::Deciding {
            theme::WARNING
        } else {
            theme::FAINT
        };
        let room = usize::from(place.area.width - FRAME_WIDTH).saturating_sub(row.width());
        row.push_span(Span::styled(
            fit(&sentences::judgement(screen.review.judgement(key)), room),
            style,
        ));
        row
    };
    let list = List {
        title: say!("review-key-moves"),
        rows: key_moves.iter().map(row).collect(),
        current: key_moves.iter().rposition(|key| key.ply < screen.plies()).unwrap_or(0),
        is_focused: false,
        pitch: place.pitch,
    };
    for (row, area) in list.draw(place.area, step, canvas) {
        canvas.on_click(area, Intent::Screen(Action::GoTo(key_moves[row].ply + 1)));
    }
}
