use ratatui::style::Style;

use super::{Action, Puzzles, layout, path};
use crate::coach::puzzle::{Attempt, Hint, Stage};
use crate::game::{Cells, Mark};
use crate::sentences::{self, say};
use crate::sitting::Phase;
use crate::tui::canvas::Canvas;
use crate::tui::outline::Part;
use crate::tui::request::Intent;
use crate::tui::widgets::board::{BoardView, Spotlight};
use crate::tui::widgets::panel::{Advice, Card};
use crate::tui::widgets::parts;
use crate::tui::{hand, theme};
use crate::words::{Look, stars};

pub fn draw(puzzles: &Puzzles, canvas: &mut Canvas<Action>) {
    let variant = puzzles.run.variant();
    let Some(layout) = layout::of(canvas.window(), variant) else {
        return parts::too_small_for_this(canvas);
    };
    canvas.fit = layout.board.fit();
    canvas.tell_of(&puzzles.shown());
    board(puzzles, canvas.look).draw(&layout.board, canvas.buffer);
    if *puzzles.run.phase() == Phase::Opening {
        // A child who clicks the example's cell is ready to begin.
        canvas.on_press(Part::Margin, layout.board.area, Intent::Screen(Action::GoOn));
        hand::on_each_cell(&layout.board, puzzles.shown().position(), canvas, |_| Action::GoOn);
    } else {
        hand::make_clickable(&layout.board, puzzles.shown().position(), canvas);
    }
    let solver = puzzles.run.attempt().map(Attempt::solver);
    let (title, border) = match puzzles.solving().map(Attempt::stage) {
        Some(Stage::Solved) => (say!("puzzles-solved"), theme::GO),
        Some(Stage::Refuted) => (say!("puzzles-not-quite"), theme::LOSS),
        _ => (sentences::step_title(puzzles.run.step()), solver.map_or(theme::FAINT, theme::mark)),
    };
    let card = Card {
        title,
        border,
        mark: if puzzles.is_asking() { solver } else { None },
        words: words(puzzles, layout.panel.width),
        list_rows: path::ROWS,
        least_list_rows: 1,
    };
    if let Some(place) = card.draw(layout.panel, canvas) {
        path::draw(puzzles, place, canvas);
    }
    if *puzzles.run.phase() == Phase::Opening
        && let Some(answer) = puzzles.run.attempt().and_then(Attempt::answer)
    {
        canvas.announce([say!("puzzles-example-cell", cell = sentences::cell(answer, variant))]);
    }
}

fn board(puzzles: &Puzzles, look: Look) -> BoardView<'static> {
    let game = puzzles.shown();
    let mut view = BoardView::new(game.position(), look);
    view.last = game.last_move();
    let Some(attempt) = puzzles.run.attempt() else { return view };
    if puzzles.is_asking() && puzzles.hidden == 0 {
        view.cursor = Some(puzzles.hand.cursor);
    }
    view.spotlight = if attempt.stage() == Stage::UnderWay && puzzles.hidden > 0 {
        let threats = attempt.threats(game.position());
        Spotlight {
            lit: threats,
            good: threats,
            word: say!("cell-wins-next"),
            ..Spotlight::default()
        }
    } else {
        let answer = if attempt.hint() == Hint::Move { attempt.answer() } else { None };
        let good: Cells = answer.into_iter().collect();
        Spotlight {
            lit: attempt.lit() | good,
            good,
            word: say!("cell-here"),
            bad: attempt.wrong_move(),
            is_threat: attempt.lights_a_threat(),
        }
    };
    view
}

fn words(puzzles: &Puzzles, width: u16) -> Advice {
    let step = puzzles.run.step();
    let plain = |text: String| (text, Style::new());
    let mut words = match (puzzles.run.phase(), puzzles.run.attempt()) {
        (Phase::Empty, _) => vec![plain(sentences::no_puzzles(step))],
        (Phase::Opening, None) if step.idea().is_none() => {
            vec![plain(sentences::step_idea(step, Mark::X))]
        }
        (_, None) => vec![(say!("puzzles-finding"), theme::FAINT)],
        (Phase::Opening, Some(example)) => vec![
            plain(sentences::step_idea(step, example.solver())),
            (String::new(), Style::new()),
            (say!("puzzles-example", mark = example.solver()), theme::FAINT),
        ],
        (_, Some(attempt)) => words_of_attempt(puzzles, attempt),
    };
    let advice = puzzles.hand.advice(puzzles.run.variant(), width);
    if !advice.is_empty() {
        words.truncate(if puzzles.is_asking() { 2 } else { 1 });
        words.extend(advice);
    }
    words
}

fn words_of_attempt(puzzles: &Puzzles, attempt: &Attempt) -> Advice {
    let remark = (sentences::remark(attempt), Style::new());
    let comes_back = puzzles.run.comes_back().then(|| (say!("puzzle-comes-back"), theme::FAINT));
    let change = puzzles.run.rating_change(&puzzles.progress);
    let rating = change.map(|change| (sentences::rating_change(change), theme::FAINT));
    match attempt.stage() {
        Stage::UnderWay if puzzles.hidden > 0 => {
            vec![(say!("remark-yes"), theme::STRONG_GO)]
        }
        Stage::Posed | Stage::UnderWay | Stage::TooSlow | Stage::Unsure => {
            let mut words =
                vec![(say!("label-to-move", mark = attempt.solver()), theme::STRONG), remark];
            match sentences::hint(attempt) {
                Some(hint) => words.push((hint, theme::GO)),
                None if attempt.stage() == Stage::Posed => {
                    words.push((sentences::about_puzzle(attempt.puzzle()), theme::FAINT))
                }
                None => {}
            }
            words
        }
        Stage::Refuted => [remark].into_iter().chain(comes_back).chain(rating).collect(),
        Stage::Solved => {
            let how = match attempt.stars() {
                3 => say!("puzzles-first-try"),
                2 => say!("puzzles-with-a-hint"),
                _ => say!("puzzles-you-got-there"),
            };
            let mut words =
                vec![(format!("{}  {how}", stars(attempt.stars())), theme::STRONG_GO), remark];
            if let Some(comes_back) = comes_back {
                words.push(comes_back);
            } else if let Some(next) = puzzles.run.next_step(&puzzles.progress) {
                let news = if next.idea().is_some() {
                    say!("puzzles-step-finished")
                } else {
                    say!("puzzles-path-finished")
                };
                words.push((news, theme::STRONG));
            } else if puzzles.run.is_outgrown() {
                words.push((say!("puzzles-outgrown"), theme::STRONG));
            } else {
                words.extend(rating);
            }
            words
        }
    }
}
