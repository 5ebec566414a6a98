//! The games of one sitting: who sits where, the score, the match and the saved games.
//!
//! Both front ends send a [`Sitting`] commands, and act on the events that come back. It does no
//! input or output: the host answers each [`Question`], and does each [`Job`].

mod choices;
mod command;
mod job;
mod opening;
mod progress;
mod puzzle_run;
mod question;
mod refusal;
mod retry;
mod saved;
mod seat;
mod series;
mod shared;
mod sharing;
#[cfg(test)]
mod tests;

use std::mem;

pub use choices::{Choice, Choices};
pub use command::{Command, Event, Events};
pub use job::{Job, Recorded};
pub use opening::{Notice, Overrides};
pub use progress::{Advance, Award, Climb, Offer, PUZZLES_A_STEP, Progress};
pub use puzzle_run::{Found, Phase, PuzzleRun, PuzzleWish, Search};
pub use question::Question;
pub use refusal::{CannotOpen, Refusal};
pub use retry::Retry;
pub use saved::{Replacement, Resumable, SavedGame, SavedGames};
pub use seat::Who;
pub use series::{MatchGame, Scoring, Series, Setup};
pub use shared::SharedGame;
pub use sharing::{Role, Secret, Sharing};

use crate::game::{Cell, IllegalMove, Mark};
use crate::players::{Answer, Player};
use crate::record::Shortage;
use crate::words::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    series: Series,
    /// The series as it stands among the saved games, if it is there.
    saved_as: Option<SavedGame>,
    /// Until a person moves, an undo brings this back.
    interrupted: Option<Interrupted>,
    /// As they were last read, with this sitting's changes since.
    saved: SavedGames,
    revision: Revision,
    /// The latest saved game that can be played, apart from this one.
    offer: Option<Resumable>,
    /// The players whom the user has named. A saved game runs no other program.
    named: Vec<Player>,
}

/// A series as it was when another game took the board.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Interrupted {
    /// The game on the board has its place among the saved games.
    Restarted(Series),
    /// With its own place there.
    Left(Series, Option<Box<SavedGame>>),
}

impl Interrupted {
    fn is_saved_as(&self, game: &SavedGame) -> bool {
        matches!(self, Self::Left(_, Some(place)) if **place == *game)
    }
}

/// How many changes a sitting has made to the saved games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

impl Sitting {
    pub fn series(&self) -> &Series {
        &self.series
    }

    pub fn offer(&self) -> Option<&Series> {
        self.offer.as_ref().map(|offer| &offer.series)
    }

    pub fn saved_games(&self) -> &SavedGames {
        &self.saved
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Takes the saved games as they were read at this revision, unless they have changed since.
    pub fn take_saved_games(&mut self, saved: SavedGames, revision: Revision) {
        if revision == self.revision {
            self.saved = saved;
            self.find_offer();
        }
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
            Some(seat) => Err(Refusal::NotYourTurn(seat.name().clone())),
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
            Command::Restart => Ok(self.restart_as(self.series.restarted())),
            Command::SwapSides => Ok(self.restart_as(self.series.with_sides_swapped())),
            Command::Resign(mark) => self.resign(mark),
            Command::Start(setup) => self.start_with(setup),
            Command::Rename(mark, name) => Ok(self.rename(mark, name)),
            Command::HandOver(mark, who) => Ok(self.hand_over(mark, who)),
            Command::CorrectName { wrong, right } => Ok(self.correct_name(&wrong, &right)),
            Command::Continue => match self.offer.clone() {
                Some(offer) => self.take_up(offer),
                None => Err(Refusal::NoSavedGame),
            },
            Command::Resume(game) => self.take_up(*game),
            Command::Remove(game) => Ok(self.remove(*game)),
        };
        events.unwrap_or_else(|refusal| vec![Event::Refused(refusal)])
    }

    fn play(&mut self, cell: Cell) -> Result<Events, Refusal> {
        self.check_persons_turn()?;
        self.series.game.play(cell)?;
        self.interrupted = None;
        Ok(self.after_move())
    }

    fn resign(&mut self, mark: Mark) -> Result<Events, Refusal> {
        self.check_persons_turn()?;
        self.series.resigned = Some(mark);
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
                return Err(Refusal::Shortage(Shortage(forfeit)));
            }
            Answer::Forfeit(forfeit) => self.series.forfeit = Some(forfeit),
            Answer::Cancelled => return Ok(Events::new()),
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
        let replacement = self.replacement();
        vec![Event::Moved, Event::save(replacement, Some(self.series.clone()))]
    }

    fn undo(&mut self) -> Result<Events, Refusal> {
        match self.interrupted.take() {
            Some(Interrupted::Restarted(series)) => self.series = series,
            Some(Interrupted::Left(series, saved_as)) => {
                self.series = series;
                self.saved_as = saved_as.map(|place| *place);
                self.find_offer();
            }
            None => self.series.undo()?,
        }
        Ok(self.with_save(Event::Stepped))
    }

    fn start_with(&mut self, setup: Setup) -> Result<Events, Refusal> {
        setup.check().map_err(CannotOpen::Mismatch)?;
        if setup != self.series.setup() || setup.best_of.is_some() {
            self.switch_to(self.series.followed_by(setup), None);
        } else if self.series.is_unfinished() {
            self.switch_to(self.series.restarted(), None);
        } else {
            return Ok(self.restart_as(self.series.restarted()));
        }
        Ok(self.with_save(Event::Started))
    }

    fn take_up(&mut self, Resumable { saved, mut series }: Resumable) -> Result<Events, Refusal> {
        if self.saved_as.as_ref() == Some(&saved) {
            return Ok(Events::new());
        }
        if series.sharing().is_some() {
            return Ok(vec![Event::Calls(Box::new(series))]);
        }
        opening::check(&series, &self.named)?;
        series.adopt(&self.named);
        // It goes on from here, so an undo must not bring it back as it was.
        self.interrupted.take_if(|earlier| earlier.is_saved_as(&saved));
        self.switch_to(series, Some(saved));
        Ok(vec![Event::Started])
    }

    fn remove(&mut self, game: SavedGame) -> Events {
        let mut events = Events::new();
        // An undo must not bring it back.
        self.interrupted.take_if(|earlier| earlier.is_saved_as(&game));
        if self.saved_as.as_ref() == Some(&game) {
            self.interrupted.take_if(|earlier| matches!(earlier, Interrupted::Restarted(_)));
            self.series = self.series.followed_by(self.series.setup());
            self.saved_as = None;
            events.push(Event::Started);
        }
        events.push(Event::save(Some(self.note(Replacement { old: Some(game), new: None })), None));
        events
    }

    /// In the saved games that are not on the board. The oldest is first, which keeps their order.
    fn correct_name(&mut self, wrong: &Name, right: &Name) -> Events {
        let mut events = Events::new();
        let games = Vec::from_iter(self.saved.all());
        for Resumable { saved, mut series } in games.into_iter().rev() {
            if self.saved_as.as_ref() != Some(&saved)
                && series.is_kept()
                && series.correct_name(wrong, right)
            {
                self.interrupted.take_if(|earlier| earlier.is_saved_as(&saved));
                let new = Some(SavedGame::of(&series));
                events.push(Event::save(
                    Some(self.note(Replacement { old: Some(saved), new })),
                    None,
                ));
            }
        }
        events
    }

    fn rename(&mut self, mark: Mark, name: Option<Name>) -> Events {
        if !self.series.is_person(mark) {
            return Events::new();
        }
        // Whoever is named next may well be someone else.
        self.series.took_over[mark] |= name.is_none() && self.series.is_under_way();
        self.series.set_player(mark, Player::Human(name));
        self.with_save(Event::Amended)
    }

    fn hand_over(&mut self, mark: Mark, who: Who) -> Events {
        let has_moved = (0..self.series.game.moves().len()).any(|ply| Mark::after(ply) == mark);
        self.series.took_over[mark] |= has_moved && self.series.is_under_way();
        self.rename(mark, who)
    }

    fn take_help(&mut self) -> Events {
        if self.series.is_helped {
            return Events::new();
        }
        self.series.is_helped = true;
        self.with_save(Event::Amended)
    }

    /// Gives up the game on the board, for the next of its series.
    fn restart_as(&mut self, next: Series) -> Events {
        let earlier = mem::replace(&mut self.series, next);
        if earlier.is_under_way() && self.is_worth_an_undo(&earlier) {
            self.interrupted = Some(Interrupted::Restarted(earlier));
        }
        self.with_save(Event::Started)
    }

    /// Goes over to another series. This one stays among the saved games.
    fn switch_to(&mut self, next: Series, saved_as: Option<SavedGame>) {
        let earlier = mem::replace(&mut self.series, next);
        let its_place = mem::replace(&mut self.saved_as, saved_as).map(Box::new);
        let has_something = earlier.is_under_way() || earlier.games_scored() > 0;
        if has_something && self.is_worth_an_undo(&earlier) {
            self.interrupted = Some(Interrupted::Left(earlier, its_place));
        } else if let Some(Interrupted::Restarted(series)) = &self.interrupted {
            self.interrupted = Some(Interrupted::Left(series.clone(), its_place));
        }
        self.find_offer();
    }

    /// A person's game comes before whatever else has been interrupted.
    fn is_worth_an_undo(&self, earlier: &Series) -> bool {
        let comes_first = self.interrupted.is_none() || earlier.has_a_persons_move_at_stake();
        comes_first && earlier.is_kept()
    }

    fn with_save(&mut self, event: Event) -> Events {
        match self.replacement() {
            None => vec![event],
            replacement => vec![event, Event::save(replacement, None)],
        }
    }

    /// Brings the saved games up to date with the series, if they are not.
    fn replacement(&mut self) -> Option<Replacement> {
        let new = self.series.worth_saving().map(|series| SavedGame::of(&series));
        if new == self.saved_as {
            return None;
        }
        let old = mem::replace(&mut self.saved_as, new.clone());
        Some(self.note(Replacement { old, new }))
    }

    fn note(&mut self, replacement: Replacement) -> Replacement {
        self.saved.apply(&replacement);
        self.revision.0 += 1;
        self.find_offer();
        replacement
    }

    fn find_offer(&mut self) {
        self.offer = self.saved.all().find(|Resumable { saved, series }| {
            self.saved_as.as_ref() != Some(saved) && opening::check(series, &self.named).is_ok()
        });
    }
}
