//! The playing screen.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::board::BoardView;
use super::panel::Panel;
use super::{confetti, parts};
use crate::game::{IllegalMove, Position};
use crate::look::Look;
use crate::text::sentence;
use crate::tui::keymap::{self, Binding};
use crate::tui::layout::Layout;
use crate::tui::play::{Notice, Play};
use crate::tui::theme;

pub fn draw(play: &Play, layout: &Layout, look: Look, buffer: &mut Buffer) {
    let game = play.series.game();
    parts::title("three in a row", layout.title, buffer);
    let cursor = game.position().outcome().is_none().then_some(play.cursor);
    BoardView { game, cursor, look }.draw(&layout.board, buffer);
    if let Some(frame) = play.celebration {
        confetti::draw(frame, game.position().winning_cells(), &layout.board, buffer);
    }
    let advice = advice(play, layout.panel.width < 30);
    Panel { series: &play.series, advice }.draw(layout.panel, buffer);
    parts::footer(keys(play), buffer);
}

fn advice(play: &Play, brief: bool) -> (String, Style) {
    let series = &play.series;
    if let Some(notice) = play.notice {
        let words = match notice {
            Notice::Refused(IllegalMove::Taken) => "That cell is taken. Pick an empty one.".into(),
            Notice::Refused(IllegalMove::GameOver) => {
                "The game is over. Press r for another.".into()
            }
            Notice::Refused(reason) => sentence(reason),
            Notice::NothingToUndo => "There is no move to undo.".into(),
            Notice::NothingToRedo => "There is no move to redo.".into(),
        };
        return (words, theme::WARNING);
    }
    let words = if series.game().position().outcome().is_some() {
        "Press r to play again."
    } else if series.is_interrupted() {
        "New game. Press u to get the old one."
    } else if series.is_just_for_fun() {
        "Just for fun: this game was scored."
    } else if brief {
        "Press 1-9, or arrows and Enter."
    } else {
        "Press 1-9, or pick a cell with the arrows and Enter."
    };
    (words.into(), theme::FAINT)
}

fn keys(play: &Play) -> impl Iterator<Item = Binding> {
    let series = &play.series;
    let over = series.game().position().outcome().is_some();
    let keys = [
        (!over, keymap::NUMBERS),
        (true, if over { keymap::RESTART.hinted("play again") } else { keymap::RESTART }),
        (series.can_undo(), keymap::UNDO),
        (series.can_redo(), keymap::REDO),
        (over || series.game().moves().is_empty(), keymap::SWAP),
        (true, keymap::HELP),
        (true, keymap::QUIT),
    ];
    keys.into_iter().filter_map(|(applies, binding)| applies.then_some(binding))
}
