//! The Puzzles room: one person's way along the path.

mod actions;
mod keys;
mod layout;
mod path;
mod view;

use crate::coach::puzzle::{Attempt, GAMES, Step, Topic};
use crate::game::{Board, Cell, Game, IllegalMove};
use crate::sitting::{Advance, Phase, Progress, PuzzleRun, PuzzleWish, Who};
use crate::tui::hand::{Gesture, Hand};
use crate::tui::request::Request;
use crate::tui::task::Save;
use crate::tui::widgets::ring::neighbour;
use crate::words::{Name, Numbering};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Hand(Gesture),
    Hint,
    TryAgain,
    ShowMe,
    GoOn,
    Choose(Step),
    NextPerson,
}

impl From<Gesture> for Action {
    fn from(gesture: Gesture) -> Self {
        Self::Hand(gesture)
    }
}

#[derive(Clone, Debug)]
pub struct Puzzles {
    wish: PuzzleWish,
    run: PuzzleRun,
    progress: Progress,
    /// Until it has, the run is only a stand-in.
    has_read_progress: bool,
    /// Those in the game's own seats, when this room was last entered.
    seated: Option<Vec<Who>>,
    /// All who can take a turn here.
    people: Vec<Who>,
    hand: Hand,
    /// How many of the attempt's last moves are yet to be shown. They come one at a time.
    hidden: usize,
}

impl Puzzles {
    pub fn new(wish: PuzzleWish, numbering: Numbering) -> Self {
        let progress = Progress::default();
        let run = PuzzleRun::new(wish.clone(), &progress);
        Self {
            hand: Hand::new(Board::new(run.step().variant), numbering),
            wish,
            run,
            progress,
            has_read_progress: false,
            seated: None,
            people: Vec::new(),
            hidden: 0,
        }
    }

    /// Says who is about. The path becomes that of someone in the game, whenever those change.
    pub fn introduce(&mut self, seated: Vec<Who>, names: &[Name]) {
        let first = seated.first().cloned().unwrap_or_default();
        let has_changed = match &self.seated {
            Some(earlier) => !earlier.iter().all(|who| seated.contains(who)),
            None => self.wish.who.is_none(),
        };
        if has_changed && first != self.wish.who {
            self.hand_over(first);
        }
        self.people = names.iter().cloned().map(Some).collect();
        for who in seated.iter().chain([&self.wish.who]) {
            if !self.people.contains(who) {
                self.people.push(who.clone());
            }
        }
        self.seated = Some(seated);
        // They may have played since.
        if self.run.step().topic == Topic::Mine && *self.run.phase() == Phase::Empty {
            self.choose(self.run.step());
        }
    }

    fn hand_over(&mut self, who: Who) {
        self.wish.who = who;
        self.wish.seed = self.wish.seed.next();
        self.restart_run();
    }

    fn restart_run(&mut self) {
        self.run = PuzzleRun::new(self.wish.clone(), &self.progress);
        self.show_afresh();
    }

    fn next_person(&mut self) {
        let place = self.people.iter().position(|who| who == self.run.who()).unwrap_or(0);
        if self.people.len() > 1 {
            self.hand_over(self.people[neighbour(place, self.people.len(), true)].clone());
        }
    }

    /// The attempt, unless it is only a step's example.
    fn solving(&self) -> Option<&Attempt> {
        if let Phase::Solving(attempt) = self.run.phase() { Some(attempt) } else { None }
    }

    /// Whether a move is wanted.
    fn is_asking(&self) -> bool {
        self.solving().is_some_and(Attempt::is_open)
    }

    /// The game as far as it has been shown.
    fn shown(&self) -> Game {
        let Some(attempt) = self.run.attempt() else { return Game::new(self.run.variant()) };
        let mut game = attempt.game().clone();
        for _ in 0..self.hidden {
            game.undo();
        }
        game
    }

    fn show_afresh(&mut self) {
        self.hidden = 0;
        self.hand.start_on(self.shown().position());
    }

    fn show_next_move(&mut self) {
        self.hidden = self.hidden.saturating_sub(1);
        self.hand.cursor.follow(self.shown().position());
    }

    fn play(&mut self, cell: Cell) -> Result<Vec<Request>, IllegalMove> {
        let before = self.shown().moves().len();
        let advances = self.run.play(cell)?;
        self.hand.rest_on(cell);
        self.hidden = (self.shown().moves().len() - before).saturating_sub(1);
        Ok(self.keep(advances))
    }

    fn keep(&mut self, advances: Vec<Advance>) -> Vec<Request> {
        for advance in &advances {
            self.progress.apply(advance);
        }
        advances.into_iter().map(|it| Request::save(Save::Progress(Box::new(it)))).collect()
    }

    fn choose(&mut self, step: Step) {
        self.run.choose(step, &self.progress);
        self.show_afresh();
    }

    /// The game's next step, finished or not. They go round in a ring.
    fn following_step(&self) -> Step {
        let steps = Step::all_of(self.run.step().variant);
        let place = steps.iter().position(|&step| step == self.run.step()).unwrap_or(0);
        steps[neighbour(place, steps.len(), true)]
    }

    /// The first unfinished step of the next game, or of the previous one.
    fn neighbouring_game(&self, forwards: bool) -> Step {
        let place = GAMES.iter().position(|&game| game == self.run.step().variant);
        let game = GAMES[place.map_or(0, |place| neighbour(place, GAMES.len(), forwards))];
        self.progress.first_step(self.run.who(), game)
    }
}
