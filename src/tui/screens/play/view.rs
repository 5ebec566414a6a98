use super::{Action, Play, advice};
use crate::coach::aim;
use crate::game::{ByMark, Position};
use crate::sitting::Command;
use crate::tui::screen::{Canvas, Intent};
use crate::tui::widgets::board::{BoardView, confetti};
use crate::tui::widgets::layout::GameLayout;
use crate::tui::widgets::panel::{Panel, Score};
use crate::tui::widgets::parts;

pub fn draw(play: &Play, canvas: &mut Canvas<Action>) {
    let series = play.series();
    let game = series.game();
    let look = canvas.look;
    let Some(layout) = GameLayout::new(canvas.window(), game.variant()) else {
        return parts::too_small_for_this(canvas.buffer);
    };
    let subtitle = match series.round() {
        Some(round) => format!("{} · {round}", aim(game.variant())),
        None => aim(game.variant()),
    };
    parts::title(&subtitle, layout.title, canvas.buffer);

    let study = if play.explains() { play.study() } else { None };
    BoardView {
        position: game.position(),
        last: game.last_move(),
        cursor: series.outcome().is_none().then_some(play.cursor),
        analysis: study.map(|study| &study.analysis),
        look,
    }
    .draw(&layout.board, canvas.buffer);
    for cell in game.variant().cells() {
        canvas.on_click(
            layout.board.cell_area(cell),
            Intent::Screen(Action::Send(Command::Play(cell))),
        );
    }
    if let Some(frame) = play.celebration {
        confetti::draw(frame, game.position().winning_cells(), &layout.board, canvas.buffer);
    }
    let wins = ByMark::from_fn(|mark| series.seat(mark).wins());
    Panel {
        game,
        outcome: series.outcome(),
        names: ByMark::from_fn(|mark| series.seat(mark).name()),
        score: Some(Score { wins, draws: series.draws() }),
        computer_beat_person: series.computer_beat_person(),
        advice: advice::of(play, &layout),
        review: study.map(|study| &study.review),
        look,
    }
    .draw(layout.panel, canvas.buffer);
}
