//! The games of one sitting: who sits where, the score, the match and the saved game.
//!
//! Both front ends send a [`Sitting`] commands, and act on the events that come back. It does no
//! input or output: [`Agents`] answer its questions, and a [`Saver`] does its jobs.

mod agents;
mod choices;
mod command;
mod learners;
mod opening;
mod progress;
mod puzzle_run;
mod retry;
mod saved;
mod saver;
mod seat;
mod series;
mod shared;
#[cfg(test)]
mod tests;

use std::mem;

pub use agents::{Agents, Question};
pub use choices::{Choice, Choices};
pub use command::{Command, Event, Events, Refusal};
pub use learners::Learners;
pub use opening::Overrides;
pub use progress::{Advance, Award, Offer, PUZZLES_A_STEP, Progress, ProgressSaver, Who};
pub use puzzle_run::{Found, Phase, PuzzleRun, PuzzleWish, Search};
pub use retry::Retry;
pub use saved::load_saved_game;
pub use saver::{Job, Recorded, Saver};
pub use seat::Seat;
pub use series::{Scoring, Series, Setup};
pub use shared::SharedSeries;

use crate::game::{Cell, IllegalMove, Mark};
use crate::players::{Answer, Player};
use crate::record::Shortage;
use crate::words::Name;
use saver::SavedGameChange;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    series: Series,
    /// The series as it was before a new game cut it short, until a person moves.
    interrupted: Option<Series>,
    /// The saved game that was found at the start, until it is finished.
    offer: Option<Series>,
    /// Whether a person plays in the game that is saved now.
    saved_game_has_person: bool,
}

impl Sitting {
    pub fn series(&self) -> &Series {
        &self.series
    }

    pub fn offer(&self) -> Option<&Series> {
        self.offer.as_ref()
    }

    /// Whether an undo would bring an earlier game back.
    pub fn has_interrupted_game(&self) -> bool {
        self.interrupted.is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.has_interrupted_game() || self.series.undo_target().is_ok()
    }

    /// What the player to move is to be asked, if that is no person.
    pub fn question(&self) -> Option<Question> {
        let player = self.series.to_move()?.player();
        if player.is_person() {
            return None;
        }
        let game = self.series.game.clone();
        Some(Question { player: player.clone(), game, dice: self.series.dice() })
    }

    /// Why no person may move now, if none may.
    pub fn check_persons_turn(&self) -> Result<(), Refusal> {
        match self.series.to_move() {
            None => Err(Refusal::Illegal(IllegalMove::GameOver)),
            Some(seat) if seat.player().is_person() => Ok(()),
            Some(seat) => Err(Refusal::NotYourTurn(seat.name().to_owned())),
        }
    }

    /// The one way to change a sitting. A command that is refused changes nothing.
    pub fn apply(&mut self, command: Command) -> Events {
        let events = match command {
            Command::Play(cell) => self.play(cell),
            Command::Answer(question, answer) => self.take_answer(&question, answer),
            Command::Undo => self.undo(),
            Command::Redo => self.series.redo().map(|()| self.with_save(Event::Stepped)),
            Command::TakeHelp => Ok(self.take_help()),
            Command::Restart => Ok(self.go_on_to(self.series.restarted())),
            Command::SwapSides => Ok(self.go_on_to(self.series.with_sides_swapped())),
            Command::Start(setup) => self.start_with(setup),
            Command::Rename(mark, name) => Ok(self.rename(mark, name)),
            Command::Continue => self.continue_saved_game(),
        };
        events.unwrap_or_else(|refusal| vec![Event::Refused(refusal)])
    }

    fn play(&mut self, cell: Cell) -> Result<Events, Refusal> {
        self.check_persons_turn()?;
        self.series.game.play(cell)?;
        self.series.is_claimed = true;
        self.interrupted = None;
        Ok(self.after_move())
    }

    fn take_answer(&mut self, question: &Question, answer: Answer) -> Result<Events, Refusal> {
        // A restart or an undo has left it behind.
        if self.question().as_ref() != Some(question) {
            return Ok(Events::new());
        }
        match answer {
            Answer::Move(cell) => self.series.game.play(cell)?,
            Answer::Forfeit(forfeit) if forfeit.is_shortage() => {
                return Err(Shortage(forfeit).into());
            }
            Answer::Forfeit(forfeit) => self.series.forfeit = Some(forfeit),
            Answer::Cancelled => return Ok(Events::new()),
        }
        // A computer's first move must not take the place of a person's saved game.
        let has_only_opened = self.series.game.moves().len() == 1 && self.series.is_under_way();
        if has_only_opened && self.saved_game_has_person {
            return Ok(vec![Event::Moved]);
        }
        Ok(self.after_move())
    }

    fn after_move(&mut self) -> Events {
        if self.series.outcome().is_some() {
            self.interrupted = None;
        }
        if !self.series.score() {
            return self.with_save(Event::Moved);
        }
        if self.series.is_the_offer {
            self.offer = None;
        }
        let saved_game = self.saved_game_change();
        vec![Event::Moved, self.save(saved_game, Some(self.series.clone()))]
    }

    fn undo(&mut self) -> Result<Events, Refusal> {
        match self.interrupted.take() {
            Some(earlier) => self.series = earlier,
            None => self.series.undo()?,
        }
        Ok(self.with_save(Event::Stepped))
    }

    fn start_with(&mut self, setup: Setup) -> Result<Events, Refusal> {
        setup.check()?;
        if setup == self.series.setup() && setup.best_of.is_none() {
            return Ok(self.go_on_to(self.series.restarted()));
        }
        Ok(self.switch_to(self.series.followed_by(setup)))
    }

    fn continue_saved_game(&mut self) -> Result<Events, Refusal> {
        let saved = self.offer.clone().ok_or(Refusal::NoSavedGame)?;
        if self.series.is_the_offer {
            return Err(Refusal::IsTheSavedGame);
        }
        self.switch_to(saved);
        Ok(self.with_save(Event::Started))
    }

    fn rename(&mut self, mark: Mark, name: Option<Name>) -> Events {
        if !self.series.is_person(mark) {
            return Events::new();
        }
        self.series.set_player(mark, Player::Human(name));
        self.amended()
    }

    fn take_help(&mut self) -> Events {
        if self.series.is_helped {
            return Events::new();
        }
        self.series.is_helped = true;
        self.amended()
    }

    fn amended(&mut self) -> Events {
        // An empty board must not take the place of the saved game.
        if self.series.game.moves().is_empty() {
            vec![Event::Amended]
        } else {
            self.with_save(Event::Amended)
        }
    }

    /// Starts another game of the series. An undo brings an unfinished one back.
    fn go_on_to(&mut self, next: Series) -> Events {
        let earlier = mem::replace(&mut self.series, next);
        let is_worth_keeping =
            earlier.is_under_way() && earlier.can_go_back() && !earlier.is_shared();
        if self.interrupted.is_none() && is_worth_keeping {
            self.interrupted = Some(earlier);
        }
        vec![Event::Started]
    }

    /// Goes over to another series. An undo brings this one back if it has a game or a score.
    fn switch_to(&mut self, next: Series) -> Events {
        let has_only_a_score = !self.series.is_under_way() && self.series.games_scored() > 0;
        if self.interrupted.is_none() && has_only_a_score {
            self.interrupted = Some(self.series.clone());
        }
        self.go_on_to(next)
    }

    fn with_save(&mut self, event: Event) -> Events {
        match self.saved_game_change() {
            SavedGameChange::Leave => vec![event],
            saved_game => vec![event, self.save(saved_game, None)],
        }
    }

    fn save(&self, saved_game: SavedGameChange, finished: Option<Series>) -> Event {
        let is_claimed = self.series.is_claimed;
        Event::Save(Box::new(Job { saved_game, finished, is_claimed, may_be_recorded: false }))
    }

    /// After a game, what is saved is its score and the next game's seats; after a match, nothing.
    fn saved_game_change(&mut self) -> SavedGameChange {
        let series = &self.series;
        if series.is_shared() || self.saved_game_has_person && !series.is_claimed {
            return SavedGameChange::Leave;
        }
        self.saved_game_has_person = series.has_person();
        if series.outcome().is_none() {
            SavedGameChange::Replace(series.clone())
        } else if series.match_outcome().is_none() {
            SavedGameChange::Replace(series.restarted())
        } else {
            self.saved_game_has_person = false;
            SavedGameChange::Remove
        }
    }
}
