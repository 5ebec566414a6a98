//! A match, its stars, and why a command is refused.

use super::{game_name, illegal_move, learner, level, say};
use crate::game::{Mark, Outcome, Value, Variant};
use crate::players::Mismatch;
use crate::sitting::{Award, CannotOpen, MatchGame, Notice, Offer, Refusal, Series};
use crate::words::{sentence, stars};

/// Such as "Game 2 of 5".
pub fn match_game(MatchGame { number, of }: MatchGame) -> String {
    say!("match-game", number, of)
}

/// Who sits where in this game of a match.
pub fn seating(series: &Series) -> Option<String> {
    let MatchGame { number, of } = series.match_game()?;
    let name = series.seat(Mark::X).name();
    Some(if series.games_scored() > 0 {
        say!("match-sides-swap", number, of, name)
    } else {
        say!("match-first-game", number, of, name)
    })
}

pub fn match_result(series: &Series) -> Option<String> {
    let outcome = series.match_outcome()?;
    let leader = outcome.winner().unwrap_or(Mark::X);
    let [wins, losses] = [leader, leader.opponent()].map(|mark| series.seat(mark).wins());
    Some(match outcome {
        Outcome::Win(_) => say!("match-won", wins, losses, name = series.seat(leader).name()),
        Outcome::Draw => say!("match-tied", wins, losses),
    })
}

pub fn star(award: Award) -> Option<String> {
    Some(say!("star", stars = stars(award.stars?), level = level(award.level)))
}

pub fn offer(award: Award) -> Option<String> {
    Some(match award.offer? {
        Offer::NextLevel(next) => say!("offer-level", level = level(next)),
        Offer::BiggerGame(game) if award.value == Value::Draw => {
            say!("offer-game-after-draws", game = game_name(game))
        }
        Offer::BiggerGame(game) => say!("offer-game", game = game_name(game)),
    })
}

pub fn notice(notice: Notice) -> String {
    match notice {
        Notice::NoSavedGame => say!("resume-none"),
        Notice::VariantKept(game) => say!("resume-variant-kept", game),
        Notice::MatchLengthened { played, length } => {
            say!("resume-match-lengthened", games = played, length = length.get())
        }
    }
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Illegal(why) => illegal_move(*why),
        Refusal::CannotOpen(CannotOpen::Mismatch(why)) => mismatch(why),
        Refusal::CannotOpen(CannotOpen::ProgramNotNamed(program)) => {
            say!("refused-program-not-named", program = program.to_string())
        }
        // It is a report on a bot.
        Refusal::Shortage(shortage) => sentence(shortage),
        Refusal::NotYourTurn(name) => say!("refused-not-your-turn", name),
        Refusal::NoUndo => say!("refused-no-undo"),
        Refusal::NoRedo => say!("refused-no-redo"),
        Refusal::UndoAgainstBot => say!("refused-undo-against-bot"),
        Refusal::NoSavedGame => say!("refused-no-saved-game"),
        Refusal::OffUntilTheEnd => say!("refused-until-the-end"),
        Refusal::WithAFriend => say!("refused-with-a-friend"),
        Refusal::MoveIsOnItsWay => say!("refused-on-its-way"),
        Refusal::FriendIsAway(name) => say!("refused-friend-is-away", name),
        Refusal::FriendHasLeft(name) => say!("friend-has-left", name),
    }
}

pub fn mismatch(mismatch: &Mismatch) -> String {
    match *mismatch {
        Mismatch::Learner(kind) => {
            say!("mismatch-learner", name = learner(kind), game = game_name(Variant::CLASSIC))
        }
        Mismatch::St3p => say!("mismatch-st3p"),
    }
}
