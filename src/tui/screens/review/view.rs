use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Action, ReviewScreen, graph, keys};
use crate::coach::{KeyMove, Label, Lesson};
use crate::game::{Mark, Outcome, Position, Variant};
use crate::tui::keys::Key;
use crate::tui::screen::{Canvas, Intent};
use crate::tui::theme;
use crate::tui::widgets::board::{BoardView, Spotlight};
use crate::tui::widgets::button::{Button, Emphasis};
use crate::tui::widgets::layout::{FRAME_WIDTH, GameLayout};
use crate::tui::widgets::list::List;
use crate::tui::widgets::panel::{Advice, Card, ListPlace, cheer};
use crate::tui::widgets::{parts, worth};
use crate::words::{Look, fit};

pub struct ReviewLayout {
    pub game: GameLayout,
    graph: Option<Rect>,
}

/// The graph goes under the board, if there is room for both.
pub fn layout(window: Size, variant: Variant) -> Option<ReviewLayout> {
    let rows = 1 + 2 * (window.height / 12).clamp(2, 4);
    let shorter = Size::new(window.width, window.height.saturating_sub(rows + 1));
    let above_graph = if window.height >= 20 { GameLayout::new(shorter, variant) } else { None };
    let Some(mut game) = above_graph else {
        return Some(ReviewLayout { game: GameLayout::new(window, variant)?, graph: None });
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
        return parts::too_small_for_this(canvas.buffer);
    };
    let lesson = screen
        .last_ply()
        .and_then(|ply| screen.review.lesson(ply, &screen.record.sides[Mark::after(ply)].name));
    board(screen, lesson.as_ref(), canvas.look).draw(&layout.game.board, canvas.buffer);
    if let Some(area) = layout.graph {
        graph::draw(screen, area, canvas);
    }
    let key = screen.key_move();
    let title = match (screen.plies(), key) {
        (0, _) => "The start".to_owned(),
        (number, Some(key)) => format!("Move {number}: {}", screen.review.verdict(key)),
        (number, None) => format!("Move {number} of {}", screen.record.game.moves().len()),
    };
    let card = Card {
        title,
        border: key.map_or(theme::FAINT, style_of),
        mark: screen.last_ply().map(Mark::after),
        words: words(screen, lesson, &layout.game),
        list_rows: screen.review.key_moves().len().max(3) as u16,
        least_list_rows: 1,
        buttons: buttons(screen),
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
                view.spotlight.is_threat = lesson.is_threat;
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
            let (cheer, whom) = cheer(&screen.record.sides, winner);
            let name = &screen.record.sides[whom].name;
            words.push((format!("{winner} wins! {cheer}, {name}!"), theme::STRONG));
        }
        Some(Outcome::Draw) => words.push(("Draw!".into(), theme::STRONG)),
        None => {}
    }
    if let Some(analysis) = screen.review.analysis(screen.plies())
        && screen.analysing
        && position.outcome().is_none()
    {
        words.push((worth::in_words(analysis, &layout.board), Style::new()));
    } else if let Some(lesson) = lesson {
        words.push((lesson.account, Style::new()));
        words.extend(lesson.advice.map(|advice| (advice, theme::GO)));
    }
    if outcome.is_none() && !is_fault {
        words.push((format!("{} to move.", position.turn()), theme::FAINT));
    }
    if let Some(forfeit) = &screen.record.forfeit
        && screen.is_at_end()
    {
        let loser = outcome.and_then(Outcome::winner).map_or(position.turn(), Mark::opponent);
        words.push((format!("{loser} forfeits. {}", forfeit.diagnosis().join(" ")), Style::new()));
    } else if !screen.review.is_complete() {
        words.push(("Looking back…".into(), theme::FAINT));
    } else if screen.plies() == 0 || screen.is_at_end() && !is_fault {
        words.push((summary(screen), Style::new()));
    }
    words
}

fn summary(screen: &ReviewScreen) -> String {
    let review = &screen.review;
    if let Some(key) = review.deciding_move() {
        let doubt = if key.mistake.is_some() { "" } else { " probably" };
        format!("The game{doubt} turned at move {}.", key.ply + 1)
    } else if review.outcome().is_none() {
        "The game was not played to its end.".into()
    } else if review.is_all_proved() && review.mistakes().next().is_none() {
        "Nobody made a mistake.".into()
    } else {
        "No one move stands out as the one that decided it.".into()
    }
}

fn buttons(screen: &ReviewScreen) -> Vec<Vec<Button<Action>>> {
    let button = |label, key, action| Button::new(label, key, Intent::Screen(action));
    let watch = if screen.is_watching { "Pause" } else { "Watch" };
    let key_move = button("Key move", Key::Tab, Action::KeyMove { forwards: true })
        .idle_if(screen.review.key_moves().is_empty());
    vec![
        vec![button("Try again here", Key::Enter, Action::TryAgain).emphasis(Emphasis::Main)],
        vec![button(watch, Key::Char(' '), Action::Watch), key_move],
    ]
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
        row.push_span(Span::styled(fit(screen.review.verdict(key), room), style));
        row
    };
    let list = List {
        title: "Key moves",
        rows: key_moves.iter().map(row).collect(),
        current: key_moves.iter().rposition(|key| key.ply < screen.plies()).unwrap_or(0),
        is_focused: false,
        pitch: place.pitch,
    };
    for (row, area) in list.draw(place.area, keys::step, canvas) {
        canvas.on_click(area, Intent::Screen(Action::GoTo(key_moves[row].ply + 1)));
    }
}
