//! Games between the same two players, with their score. Outside this module it can only be read.

use std::cmp::Ordering;
use std::num::NonZeroU32;

use super::seat::Seat;
use super::{Refusal, Sharing, Who};
use crate::game::{ByMark, Dice, Game, Mark, Outcome, Position, Seed, Variant};
use crate::players::{Mismatch, Player};
use crate::record::{Forfeit, Record, SeatId, Side, Termination};
use crate::words::Name;

/// What is chosen before a series starts.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Setup {
    pub players: ByMark<Player>,
    pub variant: Variant,
    pub best_of: Option<NonZeroU32>,
}

impl Setup {
    pub fn check(&self) -> Result<(), Mismatch> {
        for mark in Mark::BOTH {
            self.players[mark].check(self.variant)?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchGame {
    /// From 1.
    pub number: u32,
    pub of: u32,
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
    pub(super) seats: ByMark<Seat>,
    pub(super) draws: u32,
    pub(super) best_of: Option<NonZeroU32>,
    pub(super) game: Game,
    /// Why the side to move has lost this game off the board.
    pub(super) forfeit: Option<Forfeit>,
    /// The person who has given this game up.
    pub(super) resigned: Option<Mark>,
    pub(super) scoring: Scoring,
    /// Whether a tip, the analysis or an undo has been used in this game, so that it earns no star.
    pub(super) is_helped: bool,
    /// Whether another player has been given this side since the game began.
    pub(super) took_over: ByMark<bool>,
    pub(super) seed: Seed,
    /// How many games have been started, this one included.
    pub(super) number: u32,
    /// If it is shared with another computer.
    pub(super) sharing: Option<Sharing>,
    /// In practice, which is neither scored nor saved, the game that each try starts from.
    pub(super) practice: Option<Game>,
}

impl Series {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seat(&self, mark: Mark) -> &Seat {
        &self.seats[mark]
    }

    pub fn sides(&self) -> ByMark<Side> {
        ByMark::from_fn(|mark| {
            let Seat { name, player, .. } = &self.seats[mark];
            Side {
                took_over: self.took_over[mark],
                ..Side::new(name.clone(), player.in_a_record())
            }
        })
    }

    pub fn draws(&self) -> u32 {
        self.draws
    }

    pub fn is_match(&self) -> bool {
        self.best_of.is_some()
    }

    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.forfeit.as_ref()
    }

    pub fn resigned(&self) -> Option<Mark> {
        self.resigned
    }

    pub fn sharing(&self) -> Option<Sharing> {
        self.sharing
    }

    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// How many games have been started, this one included.
    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn setup(&self) -> Setup {
        let players = ByMark::from_fn(|mark| self.seats[mark].player.clone());
        Setup { players, variant: self.game.variant(), best_of: self.best_of }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(loser) = self.resigned {
            return Some(Outcome::Win(loser.opponent()));
        }
        let position = self.game.position();
        if self.forfeit.is_some() {
            return Some(Outcome::Win(position.turn().opponent()));
        }
        position.outcome()
    }

    /// The seat whose move it is, unless the game is over.
    pub fn to_move(&self) -> Option<&Seat> {
        if self.outcome().is_some() { None } else { Some(&self.seats[self.game.position().turn()]) }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.to_move().is_some_and(|seat| !seat.player.is_person())
    }

    pub fn is_under_way(&self) -> bool {
        !self.game.moves().is_empty() && self.outcome().is_none()
    }

    /// Whether a person has moved in a game that has not ended, or is in the middle of a match.
    pub fn is_unfinished(&self) -> bool {
        let is_mid_match = self.is_match() && self.games_scored() > 0 && self.has_person();
        let can_be_redone = !self.game.undone().is_empty() && !self.is_counted();
        self.has_a_persons_move_at_stake()
            || (is_mid_match || can_be_redone) && self.outcome().is_none()
    }

    pub(super) fn has_a_persons_move_at_stake(&self) -> bool {
        self.is_under_way() && (self.last_ply_of_a_person().is_some() || self.has_changed_hands())
    }

    /// After a game, that is its score and the next game's seats; after a match, nothing.
    pub(super) fn worth_saving(&self) -> Option<Self> {
        let is_over = self.outcome().is_some();
        if !self.is_kept() || is_over && self.match_outcome().is_some() {
            return None;
        }
        let next = if is_over { self.restarted() } else { self.clone() };
        let is_between_computers = next.is_under_way() && !next.has_person();
        if next.is_unfinished() || next.games_scored() > 0 || is_between_computers {
            return Some(next);
        }
        None
    }

    pub(super) fn has_changed_hands(&self) -> bool {
        self.took_over[Mark::X] || self.took_over[Mark::O]
    }

    pub fn is_counted(&self) -> bool {
        self.scoring != Scoring::Pending
    }

    pub fn is_person(&self, mark: Mark) -> bool {
        self.seats[mark].player.is_person()
    }

    pub fn has_person(&self) -> bool {
        self.is_person(Mark::X) || self.is_person(Mark::O)
    }

    /// The names of those in it who are people, X first.
    pub fn people(&self) -> Vec<Who> {
        let mut people = Vec::new();
        for mark in Mark::BOTH {
            if let Player::Human(who) = &self.seats[mark].player {
                people.push(who.clone());
            }
        }
        people
    }

    pub fn computer_beat_person(&self) -> bool {
        let Some(Outcome::Win(winner)) = self.outcome() else { return false };
        !self.is_person(winner) && self.is_person(winner.opponent())
    }

    pub fn games_scored(&self) -> u32 {
        self.seats[Mark::X].wins.saturating_add(self.seats[Mark::O].wins).saturating_add(self.draws)
    }

    /// How the match ended: it is over once the leader can't be caught, or no game is left.
    pub fn match_outcome(&self) -> Option<Outcome> {
        let left = self.best_of?.get().saturating_sub(self.games_scored());
        if left > 0 && self.lead() <= left {
            return None;
        }
        Some(match self.seats[Mark::X].wins.cmp(&self.seats[Mark::O].wins) {
            Ordering::Greater => Outcome::Win(Mark::X),
            Ordering::Less => Outcome::Win(Mark::O),
            Ordering::Equal => Outcome::Draw,
        })
    }

    /// Where the match stands.
    pub fn match_game(&self) -> Option<MatchGame> {
        let number = self.games_scored().saturating_add((!self.is_counted()).into());
        Some(MatchGame { number, of: self.best_of?.get() })
    }

    pub(super) fn new(setup: Setup, seed: Seed) -> Self {
        Self::seated(ByMark::from_fn(SeatId::starting_as), setup, seed)
    }

    pub(super) fn seated(ids: ByMark<SeatId>, setup: Setup, seed: Seed) -> Self {
        let mut series = Self {
            seats: ByMark::from_fn(|mark| Seat::new(ids[mark], setup.players[mark].clone())),
            draws: 0,
            best_of: setup.best_of,
            game: Game::new(setup.variant),
            forfeit: None,
            resigned: None,
            scoring: Scoring::Pending,
            is_helped: false,
            took_over: ByMark::default(),
            seed,
            number: 1,
            sharing: None,
            practice: None,
        };
        series.name_apart(Mark::O);
        series
    }

    /// The seat keeps its score.
    pub(super) fn set_player(&mut self, mark: Mark, player: Player) {
        let Seat { id, wins, .. } = self.seats[mark];
        self.seats[mark] = Seat { wins, ..Seat::new(id, player) };
        self.name_apart(mark);
    }

    /// Says whether anyone was called so.
    pub(super) fn correct_name(&mut self, wrong: &Name, right: &Name) -> bool {
        let mut is_corrected = false;
        for mark in Mark::BOTH {
            if self.seats[mark].player == Player::Human(Some(wrong.clone())) {
                self.set_player(mark, Player::Human(Some(right.clone())));
                is_corrected = true;
            }
        }
        is_corrected
    }

    /// Gives this side's name a number, if a file would spell the other side's the same.
    pub(super) fn name_apart(&mut self, mark: Mark) {
        if self.seats[mark].name.to_string() == self.seats[mark.opponent()].name.to_string() {
            self.seats[mark].name = self.seats[mark].name.clone().second();
        }
    }

    /// The series that comes after this one.
    pub(super) fn followed_by(&self, setup: Setup) -> Self {
        // Someone with no name keeps their letter, and with it their statistics.
        let has_unnamed = Mark::BOTH.iter().any(|&mark| self.seats[mark].player.title().is_none());
        let ids = ByMark::from_fn(|mark| {
            if has_unnamed { self.seats[mark].id } else { SeatId::starting_as(mark) }
        });
        let mut next =
            Self { number: self.number.wrapping_add(1), ..Self::seated(ids, setup, self.seed) };
        // A program keeps the name that it was given.
        for mark in Mark::BOTH {
            let seat = &mut next.seats[mark];
            for earlier in [&self.seats[mark], &self.seats[mark.opponent()]] {
                if matches!(seat.player, Player::Program(_)) && earlier.player == seat.player {
                    seat.name.clone_from(&earlier.name);
                    break;
                }
            }
        }
        next.name_apart(Mark::O);
        next
    }

    /// With a new game. In a match, sides swap after each game that counted.
    pub(super) fn restarted(&self) -> Self {
        if self.is_match() && self.is_counted() {
            self.with_sides_swapped()
        } else {
            self.with_new_game()
        }
    }

    pub fn with_sides_swapped(&self) -> Self {
        let mut next = self.with_new_game();
        next.seats.swap();
        next
    }

    fn with_new_game(&self) -> Self {
        let mut next = Self {
            game: self.practice.clone().unwrap_or_else(|| Game::new(self.game.variant())),
            forfeit: None,
            resigned: None,
            scoring: Scoring::Pending,
            is_helped: false,
            number: self.number.wrapping_add(1),
            took_over: ByMark::default(),
            ..self.clone()
        };
        if self.match_outcome().is_some() {
            next.clear_score();
        }
        next
    }

    pub(super) fn clear_score(&mut self) {
        self.draws = 0;
        for mark in Mark::BOTH {
            self.seats[mark].wins = 0;
        }
    }

    pub(super) fn lead(&self) -> u32 {
        self.seats[Mark::X].wins.abs_diff(self.seats[Mark::O].wins)
    }

    /// Takes note of a move, and says whether it has ended the game for the first time.
    pub(super) fn score(&mut self) -> bool {
        if self.practice.is_some() {
            return false;
        }
        if self.is_counted() {
            self.scoring = Scoring::JustForFun;
            return false;
        }
        let count = match self.outcome() {
            None => return false,
            Some(Outcome::Win(mark)) => &mut self.seats[mark].wins,
            Some(Outcome::Draw) => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self.scoring = Scoring::Scored;
        true
    }

    /// The chance in this game.
    pub(super) fn dice(&self) -> Dice {
        Dice { seed: self.seed, game: self.number.into() }
    }

    /// Whether its sitting saves it.
    pub(super) fn is_kept(&self) -> bool {
        self.sharing.is_none() && self.practice.is_none()
    }

    fn can_go_back(&self) -> bool {
        !Mark::BOTH.iter().any(|&mark| self.seats[mark].player.needs_every_move())
    }

    /// How many moves an undo leaves: all those before a person's last.
    pub(super) fn undo_target(&self) -> Result<usize, Refusal> {
        let ply = self.last_ply_of_a_person().ok_or(Refusal::NoUndo)?;
        if self.can_go_back() { Ok(ply) } else { Err(Refusal::UndoAgainstBot) }
    }

    fn last_ply_of_a_person(&self) -> Option<usize> {
        let first = self.practice.as_ref().map_or(0, |start| start.moves().len());
        (first..self.game.moves().len()).rfind(|&ply| self.is_person(Mark::after(ply)))
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        let target = self.undo_target()?;
        self.forfeit = None;
        self.resigned = None;
        self.is_helped = true;
        self.game.undo_to(target);
        Ok(())
    }

    /// Plays an undone move again with any reply.
    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        if self.forfeit.is_some() {
            return Err(Refusal::NoRedo);
        }
        self.game.redo().ok_or(Refusal::NoRedo)?;
        if self.is_computers_turn() {
            self.game.redo();
        }
        Ok(())
    }

    /// The game that has just ended.
    pub fn record(&self, date: String) -> Record {
        let mut event = match self.best_of {
            Some(games) => format!("Best of {games}"),
            None => "Casual game".to_owned(),
        };
        let mut local = None;
        if let Some(sharing) = self.sharing {
            event = format!("{event} on two computers, {:08x}", sharing.table);
            local = Some(sharing.role.mark_in(self.number));
        }
        Record {
            event,
            date,
            round: self.games_scored().to_string(),
            sides: self.sides(),
            local,
            game: self.game.clone(),
            result: self.outcome(),
            forfeit: match self.resigned {
                Some(_) => Some(Forfeit::new(Termination::Resignation, "resigned".into())),
                None => self.forfeit.clone(),
            },
            seed: None,
            limits: None,
        }
    }
}
