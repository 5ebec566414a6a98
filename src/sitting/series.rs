//! The games of one sitting: who sits where, the score and the match. It never calls a player.

use std::cmp::Ordering;
use std::mem;
use std::num::NonZeroU32;

use crate::game::{ByMark, Cell, Dice, Game, IllegalMove, Mark, Outcome, Position, Seed, Variant};
use crate::players::{Mismatch, Player};
use crate::record::Forfeit;

const UNNAMED: ByMark<&str> = ByMark::new("Player A", "Player B");

/// What is chosen before a series starts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub players: ByMark<Player>,
    pub variant: Variant,
    pub best_of: Option<NonZeroU32>,
}

impl Setup {
    pub fn check(&self) -> Result<(), Mismatch> {
        Mark::BOTH.iter().try_for_each(|&mark| self.players[mark].check(self.variant))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: Player,
    pub name: String,
    pub wins: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoMoveTo {
    #[error("There is no move to undo.")]
    Undo,
    #[error("There is no move to redo.")]
    Redo,
    #[error("There is no undo against this program: it can't go back.")]
    UndoAgainstBot,
}

/// What a move did to the series.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Moved,
    /// The game ended for the first time, so it is to be recorded.
    Scored,
}

/// A game counts once, when it first ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Pending,
    Scored,
    /// The result was undone, and play went on.
    JustForFun,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub seats: ByMark<Seat>,
    pub draws: u32,
    pub best_of: Option<NonZeroU32>,
    pub game: Game,
    /// The side that has lost this game off the board, and why.
    pub forfeit: Option<(Mark, Forfeit)>,
    pub scoring: Scoring,
    pub seed: Seed,
    /// How many games have been started, this one included.
    pub number: u32,
    /// The series as it was before a restart cut a game short, until a person moves.
    pub interrupted: Option<Box<Series>>,
}

impl Series {
    pub fn new(Setup { players, variant, best_of }: Setup, seed: Seed) -> Self {
        let mut seats = ByMark::from_fn(|mark| Seat::new(players[mark].clone(), mark));
        if seats[Mark::X].name == seats[Mark::O].name {
            seats[Mark::O].name += " 2";
        }
        let game = Game::new(variant);
        Self {
            seats,
            draws: 0,
            best_of,
            game,
            forfeit: None,
            scoring: Scoring::Pending,
            seed,
            number: 1,
            interrupted: None,
        }
    }

    pub fn setup(&self) -> Setup {
        let players = ByMark::from_fn(|mark| self.seats[mark].player.clone());
        Setup { players, variant: self.game.variant(), best_of: self.best_of }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let by_forfeit = self.forfeit.as_ref().map(|(loser, _)| Outcome::Win(loser.opponent()));
        by_forfeit.or(self.game.position().outcome())
    }

    /// The seat whose move it is, unless the game is over.
    pub fn to_move(&self) -> Option<&Seat> {
        self.outcome().is_none().then(|| &self.seats[self.game.position().turn()])
    }

    /// The chance in this game.
    pub fn dice(&self) -> Dice {
        Dice { seed: self.seed, game: self.number.into() }
    }

    pub fn games_scored(&self) -> u32 {
        let [x, o] = Mark::BOTH.map(|mark| self.seats[mark].wins);
        x.saturating_add(o).saturating_add(self.draws)
    }

    /// How the match ended: it is over once the leader can't be caught, or no game is left.
    pub fn match_outcome(&self) -> Option<Outcome> {
        let left = self.best_of?.get().saturating_sub(self.games_scored());
        let [x, o] = Mark::BOTH.map(|mark| self.seats[mark].wins);
        (left == 0 || x.abs_diff(o) > left).then_some(match x.cmp(&o) {
            Ordering::Greater => Outcome::Win(Mark::X),
            Ordering::Less => Outcome::Win(Mark::O),
            Ordering::Equal => Outcome::Draw,
        })
    }

    /// The match's result in words, once it has one.
    pub fn match_result(&self) -> Option<String> {
        let outcome = self.match_outcome()?;
        let leader = outcome.winner().unwrap_or(Mark::X);
        let score = format!("{}-{}", self.seats[leader].wins, self.seats[leader.opponent()].wins);
        Some(match outcome {
            Outcome::Win(_) => format!("{} takes the match, {score}!", self.seats[leader].name),
            Outcome::Draw => format!("The match is a tie, {score}."),
        })
    }

    /// Where the match stands, as in "Game 2 of 5".
    pub fn round(&self) -> Option<String> {
        let game = self.games_scored().saturating_add((!self.is_counted()).into());
        self.best_of.map(|length| format!("Game {game} of {length}"))
    }

    pub fn computer_beat_person(&self) -> bool {
        let is_person = |mark: Mark| self.seats[mark].player.is_person();
        self.outcome()
            .and_then(Outcome::winner)
            .is_some_and(|winner| !is_person(winner) && is_person(winner.opponent()))
    }

    pub fn is_counted(&self) -> bool {
        self.scoring != Scoring::Pending
    }

    /// Who sits where in this game of a match.
    pub fn round_announcement(&self) -> Option<String> {
        let swap = if self.games_scored() > 0 { "Sides swap: " } else { "" };
        Some(format!("{}. {swap}{} is X and goes first.", self.round()?, self.seats[Mark::X].name))
    }

    pub fn is_under_way(&self) -> bool {
        !self.game.moves().is_empty() && self.outcome().is_none()
    }

    pub fn play(&mut self, cell: Cell) -> Result<Progress, IllegalMove> {
        let by_person = self.to_move().is_some_and(|seat| seat.player.is_person());
        if self.forfeit.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.game.play(cell)?;
        Ok(self.settle(by_person))
    }

    /// Takes a computer's answer: a move, or its loss of the game.
    pub fn take_answer(&mut self, answer: Result<Cell, Forfeit>) -> Result<Progress, IllegalMove> {
        match answer {
            Ok(cell) => self.play(cell),
            Err(forfeit) => {
                self.forfeit = Some((self.game.position().turn(), forfeit));
                Ok(self.settle(false))
            }
        }
    }

    /// Why the game ended off the board, in words.
    pub fn forfeit_in_words(&self) -> Option<String> {
        self.forfeit.as_ref().map(|(loser, forfeit)| format!("{loser} forfeits: {forfeit}."))
    }

    fn settle(&mut self, by_person: bool) -> Progress {
        if by_person || self.outcome().is_some() {
            self.interrupted = None;
        }
        if self.is_counted() {
            self.scoring = Scoring::JustForFun;
        }
        let Some(outcome) = self.outcome().filter(|_| !self.is_counted()) else {
            return Progress::Moved;
        };
        self.scoring = Scoring::Scored;
        let tally = outcome.winner().map_or(&mut self.draws, |mark| &mut self.seats[mark].wins);
        *tally = tally.saturating_add(1);
        Progress::Scored
    }

    pub fn can_undo(&self) -> bool {
        self.interrupted.is_some() || (self.last_ply_by_person().is_some() && self.can_go_back())
    }

    /// Takes back a restart, or a person's move with any reply.
    pub fn undo(&mut self) -> Result<(), NoMoveTo> {
        if let Some(earlier) = self.interrupted.take() {
            *self = *earlier;
            return Ok(());
        }
        let ply = self.last_ply_by_person().ok_or(NoMoveTo::Undo)?;
        if !self.can_go_back() {
            return Err(NoMoveTo::UndoAgainstBot);
        }
        self.forfeit = None;
        while self.game.moves().len() > ply {
            self.game.undo();
        }
        Ok(())
    }

    /// Plays an undone move again with any reply.
    pub fn redo(&mut self) -> Result<(), NoMoveTo> {
        self.game.redo().ok_or(NoMoveTo::Redo)?;
        if self.to_move().is_some_and(|seat| !seat.player.is_person()) {
            self.game.redo();
        }
        Ok(())
    }

    /// Starts a game in the same seats or, after a match's game, its next game or a new match.
    pub fn restart(&mut self) {
        self.start_game(self.best_of.is_some() && self.is_counted());
    }

    pub fn swap_sides(&mut self) {
        self.start_game(true);
    }

    /// Starts afresh, or only restarts if the setup is the same.
    pub fn change_setup(&mut self, setup: Setup) {
        if setup == self.setup() && self.best_of.is_none() {
            return self.restart();
        }
        let mut next = Self { number: self.number.wrapping_add(1), ..Self::new(setup, self.seed) };
        // Someone with no name keeps their letter, and with it their statistics.
        if Mark::BOTH.iter().any(|&mark| self.seats[mark].name == UNNAMED[mark.opponent()]) {
            for mark in Mark::BOTH
                .into_iter()
                .filter(|&mark| next.seats[mark].name == UNNAMED[mark])
                .collect::<Vec<_>>()
            {
                next.seats[mark].name = UNNAMED[mark.opponent()].to_owned();
            }
        }
        self.replace(next);
    }

    /// Goes over to another series. An undo brings this one back, if it has a game or a score.
    pub fn replace(&mut self, next: Self) {
        let earlier = mem::replace(self, next);
        let has_score = earlier.games_scored() > 0;
        self.interrupted = earlier.into_interrupted(has_score);
    }

    pub fn clear_score(&mut self) {
        self.draws = 0;
        Mark::BOTH.into_iter().for_each(|mark| self.seats[mark].wins = 0);
    }

    fn start_game(&mut self, swap: bool) {
        self.interrupted = self.clone().into_interrupted(false);
        if self.match_outcome().is_some() {
            self.clear_score();
        }
        if swap {
            self.seats.swap();
        }
        self.game = Game::new(self.game.variant());
        (self.forfeit, self.scoring) = (None, Scoring::Pending);
        self.number = self.number.wrapping_add(1);
    }

    /// What an undo should bring back once this game is given up.
    fn into_interrupted(mut self, anyway: bool) -> Option<Box<Self>> {
        let worth_it = if self.is_under_way() { self.can_go_back() } else { anyway };
        self.interrupted.take().or_else(|| worth_it.then(|| Box::new(self)))
    }

    fn can_go_back(&self) -> bool {
        !Mark::BOTH.iter().any(|&mark| self.seats[mark].player.needs_every_move())
    }

    fn last_ply_by_person(&self) -> Option<usize> {
        (0..self.game.moves().len()).rfind(|&ply| self.seats[Mark::after(ply)].player.is_person())
    }
}

impl Seat {
    pub fn new(player: Player, mark: Mark) -> Self {
        Self { name: player.name().unwrap_or_else(|| UNNAMED[mark].to_owned()), player, wins: 0 }
    }
}
