use ratatui::style::Style;

use super::{Action, Show};
use crate::game::{Game, Outcome, Position};
use crate::sentences::{self, say};
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::layout::GameLayout;
use crate::tui::widgets::panel::{Advice, Card};
use crate::tui::widgets::parts;

/// The rows of the panel that its frame, its button and its last words take.
const NOT_FOR_MOVES: u16 = 6;

pub fn draw(show: &Show, canvas: &mut Canvas<Action>) {
    let Some(layout) = GameLayout::new(canvas.window(), show.start.variant()) else {
        return parts::too_small_for_this(canvas);
    };
    canvas.fit = layout.board.fit();
    let mut game = show.start.clone();
    let played =
        show.line.iter().take(show.shown).take_while(|&&cell| game.play(cell).is_ok()).count();
    let board = BoardView {
        numbered: &show.line[..played],
        ..BoardView::new(game.position(), canvas.look)
    };
    board.draw(&layout.board, canvas.buffer);
    let card = Card {
        title: say!("show-title"),
        border: theme::GO,
        mark: None,
        words: words(show, &game, layout.panel.height.saturating_sub(NOT_FOR_MOVES).max(1).into()),
        list_rows: 0,
        least_list_rows: 0,
    };
    card.draw(layout.panel, canvas);
}

/// They tell of at most so many of the latest moves.
fn words(show: &Show, game: &Game, most: usize) -> Advice {
    let mut words = Advice::new();
    let steps = game.steps().skip(show.start.moves().len());
    for (number, (before, cell)) in (1..).zip(steps).skip(show.shown.saturating_sub(most)) {
        let cell = sentences::cell(cell, game.variant());
        let style = if number == show.shown { theme::STRONG } else { Style::new() };
        words.push((say!("report-move", number, cell, mark = before.turn()), style));
    }
    match game.position().outcome() {
        Some(Outcome::Win(mark)) => words.push((say!("wins", mark), theme::STRONG_GO)),
        Some(Outcome::Draw) => words.push((say!("draw"), theme::STRONG)),
        None if show.wanted.is_some() => words.push((say!("play-looking-ahead"), theme::FAINT)),
        None if show.is_at_end() && show.shown > 1 => {
            words.push((say!("show-goes-on"), theme::FAINT))
        }
        None => {}
    }
    words
}
