//! What a report says of an entry's play: its mistakes on 3×3, and what decided its lost games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::coach::{Mistake, Review};
use crate::engine::Analysis;
use crate::game::{Cell, Game, Mark, Outcome, Value};
use crate::host::finish_review;
use crate::host::platform::is_stopped;
use crate::host::program::in_both_forms;
use crate::record::Title;
use crate::sentences;
use crate::tournament::Played;
use crate::words::{count, move_list};

const MOST_LISTED: usize = 10;
const OPENING_LOST: &str = "The opening lost the game: no move of its own could have saved it.";

/// By the position and the move. 3×3 has only so many.
#[derive(Default)]
pub struct Mistakes(BTreeMap<(String, Cell), Habit>);

struct Habit {
    mistake: Mistake,
    /// The first way by which it came to the position.
    after: String,
    times: u64,
}

impl Mistakes {
    pub fn add(&mut self, played: &Played, mark: Mark) {
        for &mistake in played.mistakes_of(mark) {
            let Some((board, _)) = played.game.steps().nth(mistake.ply) else { continue };
            let after = move_list(&played.game.moves()[..mistake.ply]);
            let habit = Habit { mistake, after, times: 0 };
            self.0.entry((board.to_string(), mistake.played)).or_insert(habit).times += 1;
        }
    }

    /// The commonest first, a line each.
    pub fn lines(&self) -> Vec<String> {
        let mut habits = Vec::from_iter(self.0.values());
        habits.sort_by_key(|habit| (Reverse(habit.times), habit.mistake.ply));
        let mut lines = Vec::new();
        for Habit { mistake, after, times } in habits.iter().take(MOST_LISTED) {
            let times = count(*times, "time");
            let when =
                if after.is_empty() { "at the start".to_owned() } else { format!("after {after}") };
            lines.push(format!("{times}, {when}, {}", in_a_bots_words(mistake)));
        }
        if habits.len() > MOST_LISTED {
            let others = habits[MOST_LISTED..].iter().map(|habit| habit.times).sum();
            lines.push(format!("{} in other positions.", count(others, "time")));
        }
        if let Some(Habit { after, .. }) = habits.first() {
            lines.push(format!(
                "To see it think there: tictactoe check-bot YOUR-BOT --after \"{after}\""
            ));
        }
        lines
    }
}

/// A clause with every move that was right, each as a bot writes it too.
pub fn in_a_bots_words(mistake: &Mistake) -> String {
    let played = in_both_forms(mistake.played);
    let harm = if mistake.left == Value::Loss { "loses" } else { "lets the win go" };
    let right = Vec::from_iter(mistake.better.iter().map(in_both_forms)).join(" or ");
    let gain = if mistake.had == Value::Win { "wins" } else { "draws" };
    format!("it played {played}, which {harm}; {right} {gain}.")
}

/// Why a game of 3×3 was lost.
pub fn losing_move(played: &Played, mark: Mark) -> Option<String> {
    if let Some(mistake) = played.first_losing_move(mark) {
        Some(format!(
            "First losing move: {}. {}",
            in_both_forms(mistake.played),
            sentences::mistake(mistake)
        ))
    } else if played.opened > 0 {
        Some(OPENING_LOST.to_owned())
    } else {
        None
    }
}

/// A game on a larger board that was lost.
pub struct LostGame {
    pub game: Game,
    pub opened: usize,
}

pub enum Lapse {
    DecidingMove(String),
    NoOneMove(&'static str),
}

impl LostGame {
    /// It takes a search, whose effort is fixed.
    pub fn review(&self) -> Lapse {
        let review = finish_review(Review::brief(&self.game), &is_stopped);
        if let Some(key) = review.deciding_move()
            && key.ply >= self.opened
        {
            let mut text = format!(
                "Deciding move: number {}, which {}.",
                key.ply + 1,
                sentences::judgement(review.judgement(key))
            );
            if let Some(lesson) = review.lesson(key.ply) {
                text +=
                    &format!(" {}", sentences::account(&lesson, &Title::Given("The bot".into())));
                if let Some(advice) = sentences::advice(&lesson) {
                    text += &format!(" {advice}");
                }
            }
            return Lapse::DecidingMove(text);
        }
        let value = review.analysis(self.opened).and_then(Analysis::value);
        let winner = review.outcome().and_then(Outcome::winner);
        let winners_value =
            if winner == Some(Mark::after(self.opened)) { Value::Win } else { Value::Loss };
        let is_proved = value == Some(winners_value);
        Lapse::NoOneMove(if is_proved && self.opened > 0 {
            OPENING_LOST
        } else if is_proved {
            "This side can't hold the game against best play."
        } else if review.deciding_move().is_some() {
            "The opening probably lost the game."
        } else {
            "No one move was found to have lost it."
        })
    }
}
