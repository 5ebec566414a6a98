//! The playing screen.

use ratatui::buffer::Buffer;

use super::board::BoardView;
use super::panel::Panel;
use super::{advice, confetti, parts};
use crate::coach::aim;
use crate::game::Position;
use crate::tui::keymap;
use crate::tui::keymap::Binding;
use crate::tui::layout::Layout;
use crate::tui::play::Play;
use crate::words::Look;

pub fn draw(play: &Play, layout: &Layout, look: Look, buffer: &mut Buffer) {
    let (series, game) = (&play.series, &play.series.game);
    let subtitle = match (&play.replay, series.round()) {
        (Some(record), _) => format!("replay of {}, {}", game.variant(), record.date),
        (None, Some(round)) => format!("{} · {round}", aim(game.variant())),
        (None, None) => aim(game.variant()),
    };
    parts::title(&subtitle, layout.title, buffer);

    let study = play.study().filter(|_| play.explains());
    let cursor = (series.outcome().is_none() && play.replay.is_none()).then_some(play.cursor);
    BoardView {
        position: game.position(),
        last: game.last_move(),
        cursor,
        analysis: study.map(|study| &study.analysis),
        look,
    }
    .draw(&layout.board, buffer);
    if let Some(frame) = play.celebration {
        confetti::draw(frame, game.position().winning_cells(), &layout.board, buffer);
    }
    parts::footer(keys(play), buffer);
    let advice = advice::for_play(play, layout);
    let review = study.map(|study| &study.review);
    Panel { series, advice, review, scored: play.replay.is_none(), look }
        .draw(layout.panel, buffer);
}

/// The keys that apply now, the most useful first.
fn keys(play: &Play) -> Vec<Binding> {
    let series = &play.series;
    let analyse =
        if play.analysing { keymap::ANALYSE.hinted("hide analysis") } else { keymap::ANALYSE };
    if play.replay.is_some() {
        return vec![
            keymap::STEP,
            analyse,
            keymap::FIRST,
            keymap::LAST,
            keymap::HELP,
            keymap::QUIT,
        ];
    }
    let (over, fresh) = (series.outcome().is_some(), !series.can_undo());
    let variant = series.game.variant();
    let persons_turn = !over && !play.is_computers_turn();
    let restart = match series.best_of {
        _ if !series.is_counted() => keymap::RESTART,
        Some(_) if series.match_outcome().is_some() => keymap::RESTART.hinted("new match"),
        Some(_) => keymap::RESTART.hinted("next game"),
        None => keymap::RESTART.hinted("play again"),
    };
    let keys = [
        (
            persons_turn,
            if variant.is_three_by_three() || variant.is_ultimate() {
                keymap::NUMBERS
            } else {
                keymap::SELECT
            },
        ),
        (true, restart),
        (fresh && play.offer.is_some(), keymap::CONTINUE),
        (over && series.best_of.is_none(), keymap::SWAP),
        (series.can_undo(), keymap::UNDO),
        (!series.game.undone().is_empty(), keymap::REDO),
        (persons_turn, keymap::TIP),
        (!fresh || play.analysing, analyse),
        (true, keymap::NEW_GAME),
        (true, keymap::STATS),
        (true, keymap::LAB_KEY),
        (true, keymap::HELP),
        (true, keymap::QUIT),
    ];
    keys.into_iter().filter_map(|(applies, binding)| applies.then_some(binding)).collect()
}
