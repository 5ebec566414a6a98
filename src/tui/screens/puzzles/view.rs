use ratatui::style::Style;

use super::{Action, Puzzles, path};
use crate::coach::puzzle::{Attempt, Hint, Stage};
use crate::game::Cells;
use crate::sitting::Phase;
use crate::tui::hand;
use crate::tui::keys::Key;
use crate::tui::screen::{Canvas, Intent};
use crate::tui::theme;
use crate::tui::widgets::board::{BoardView, Spotlight};
use crate::tui::widgets::button::{Button, Emphasis};
use crate::tui::widgets::layout::GameLayout;
use crate::tui::widgets::panel::{Advice, Card};
use crate::tui::widgets::parts;
use crate::words::{Look, stars};

pub fn draw(puzzles: &Puzzles, canvas: &mut Canvas<Action>) {
    let variant = puzzles.run.step().variant;
    let Some(layout) = GameLayout::new(canvas.window(), variant) else {
        return parts::too_small_for_this(canvas.buffer);
    };
    board(puzzles, canvas.look).draw(&layout.board, canvas.buffer);
    if *puzzles.run.phase() == Phase::Opening {
        // A child who clicks the example's cell is ready to begin.
        canvas.on_click(layout.board.area, Intent::Screen(Action::GoOn));
    } else {
        hand::make_clickable(&layout.board, variant, canvas);
    }
    let solver = puzzles.run.attempt().map(Attempt::solver);
    let (title, border) = match puzzles.solving().map(Attempt::stage) {
        Some(Stage::Solved) => ("Solved!", theme::GO),
        Some(Stage::Refuted) => ("Not quite", theme::LOSS),
        _ => (puzzles.run.step().title(), solver.map_or(theme::FAINT, theme::mark)),
    };
    let card = Card {
        title: title.to_owned(),
        border,
        mark: solver,
        words: words(puzzles, layout.panel.width),
        list_rows: path::ROWS,
        least_list_rows: path::ROWS,
        buttons: vec![buttons(puzzles)],
    };
    if let Some(place) = card.draw(layout.panel, canvas) {
        path::draw(puzzles, place, canvas);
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
        Spotlight { lit: threats, good: threats, word: "wins next", ..Spotlight::default() }
    } else {
        let answer = if attempt.hint() == Hint::Move { attempt.answer() } else { None };
        let good: Cells = answer.into_iter().collect();
        Spotlight {
            lit: attempt.lit() | good,
            good,
            word: "here",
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
        (Phase::Empty, _) => vec![plain("This game has no puzzles of this kind.".into())],
        (_, None) => vec![("Finding a puzzle…".into(), theme::FAINT)],
        (Phase::Opening, Some(example)) => vec![
            plain(step.idea(example.solver())),
            (String::new(), Style::new()),
            (format!("In this picture, {} plays the green cell.", example.solver()), theme::FAINT),
        ],
        (_, Some(attempt)) => words_of_attempt(puzzles, attempt),
    };
    let advice = puzzles.hand.advice(puzzles.notice.as_ref(), step.variant, width);
    if !advice.is_empty() {
        words.truncate(if puzzles.is_asking() { 2 } else { 1 });
        words.extend(advice);
    }
    words
}

fn words_of_attempt(puzzles: &Puzzles, attempt: &Attempt) -> Advice {
    let remark = (attempt.remark(), Style::new());
    let comes_back =
        puzzles.run.comes_back().then(|| ("This one will come back later.".into(), theme::FAINT));
    match attempt.stage() {
        Stage::UnderWay if puzzles.hidden > 0 => {
            vec![("Yes!".into(), theme::STRONG_GO)]
        }
        Stage::Posed | Stage::UnderWay | Stage::TooSlow => {
            let mut words = vec![(format!("{} to move", attempt.solver()), theme::STRONG), remark];
            words.extend(attempt.hint_in_words().map(|hint| (format!("Hint: {hint}"), theme::GO)));
            words
        }
        Stage::Refuted => [remark].into_iter().chain(comes_back).collect(),
        Stage::Solved => {
            let how = match attempt.stars() {
                3 => "first try",
                2 => "with a hint",
                _ => "you got there",
            };
            let mut words =
                vec![(format!("{}  {how}", stars(attempt.stars())), theme::STRONG_GO), remark];
            if let Some(comes_back) = comes_back {
                words.push(comes_back);
            } else if puzzles.run.next_step(&puzzles.progress).is_some() {
                words.push(("You finished this step!".into(), theme::STRONG));
            } else if puzzles.run.has_ended_the_path(&puzzles.progress) {
                words.push(("You finished the whole path!".into(), theme::STRONG));
            }
            words
        }
    }
}

fn buttons(puzzles: &Puzzles) -> Vec<Button<Action>> {
    let button = |label, key, action| Button::new(label, key, Intent::Screen(action));
    let main = |label, action| vec![button(label, Key::Enter, action).emphasis(Emphasis::Main)];
    match puzzles.run.phase() {
        Phase::Opening => main("Start", Action::GoOn),
        Phase::Solving(attempt) if attempt.stage() == Stage::Refuted => {
            main("Try again", Action::TryAgain)
        }
        Phase::Solving(attempt) if attempt.is_open() => {
            let hint = if attempt.hint() == Hint::None { "Hint" } else { "Show me" };
            vec![
                button(hint, Key::Char('t'), Action::Hint),
                button("Skip", Key::Char('x'), Action::GoOn),
            ]
        }
        Phase::Empty => {
            let next = Action::Choose(puzzles.following_step());
            vec![button("Next step", Key::Tab, next).emphasis(Emphasis::Main)]
        }
        _ if puzzles.run.next_step(&puzzles.progress).is_some() => main("Next step", Action::GoOn),
        Phase::Solving(_) | Phase::Waiting => main("Next puzzle", Action::GoOn),
    }
}
