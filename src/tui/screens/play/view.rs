use super::{Action, Play, advice};
use crate::game::ByMark;
use crate::tui::canvas::Canvas;
use crate::tui::hand;
use crate::tui::request::{Intent, Request};
use crate::tui::widgets::board::{BoardView, Spotlight};
use crate::tui::widgets::layout::GameLayout;
use crate::tui::widgets::panel::{Panel, Score, Status};
use crate::tui::widgets::parts;
use crate::words::Look;

pub fn draw(play: &Play, canvas: &mut Canvas<Action>) {
    let series = play.series();
    let game = series.game();
    let Some(layout) = GameLayout::new(canvas.window(), game.variant()) else {
        return parts::too_small_for_this(canvas);
    };
    board(play, canvas.look).draw(&layout.board, canvas.buffer);
    canvas.fit = layout.board.fit();
    hand::make_clickable(&layout.board, game.position(), canvas);
    let celebration = play.celebration(canvas.look);
    if let Some(celebration) = celebration {
        celebration.draw_show(layout.stage, canvas.buffer);
    }
    let (advice, on_status) = advice::of(play, &layout);
    let wins = ByMark::from_fn(|mark| series.seat(mark).wins());
    Panel {
        status: Status {
            game,
            outcome: series.outcome(),
            sides: series.sides(),
            advice,
            celebration,
        },
        on_status: on_status.map(Intent::Screen),
        on_name: ByMark::from_fn(|mark| {
            let player = series.seat(mark).player();
            let is_free = player.is_person() && play.friend.is_none() && play.practice.is_none();
            is_free.then(|| Intent::App(Request::OpenPicker(mark, player.clone())))
        }),
        score: if play.practice.is_some() {
            None
        } else {
            Some(Score { wins, draws: series.draws() })
        },
        mistakes: match play.study() {
            Some(study) if play.explains() => &study.mistakes,
            _ => &[],
        },
    }
    .draw(layout.panel, canvas);
}

fn board(play: &Play, look: Look) -> BoardView<'_> {
    let game = play.series().game();
    if let Some(mistake) = play.mistake() {
        return BoardView::of_mistake(game, mistake.ply, mistake.better, look);
    }
    let mut view = BoardView::new(game.position(), look);
    view.last = game.last_move();
    view.celebration = play.celebration(look);
    if !play.is_over() {
        view.cursor = Some(play.hand.cursor);
    }
    if let Some(tip) = play.tip() {
        view.spotlight = Spotlight::on_tip(&tip);
    }
    if play.explains() {
        view.analysis = play.study().map(|study| &study.analysis);
    }
    view
}
