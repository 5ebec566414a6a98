//! What is happening in the lab: a few large signs for the back row, and a sentence.

use ratatui::style::Style;

use super::{DRILL, Lab, Mode, Phase, Rewards};
use crate::game::{Cell, Outcome, Position};
use crate::learn::{Change, Mind};
use crate::training::Seating;
use crate::tui::theme;
use crate::tui::widgets::matchbox::{self, Beads, Event, Knowledge, Matchbox};
use crate::words::{count, phrase};

pub struct Caption {
    pub title: String,
    pub large: String,
    pub style: Style,
    pub words: String,
}

fn caption(
    title: impl Into<String>,
    large: impl Into<String>,
    words: impl Into<String>,
) -> Caption {
    Caption { title: title.into(), large: large.into(), style: Style::new(), words: words.into() }
}

pub fn of(lab: &Lab, open: Option<&Matchbox>) -> Caption {
    let name = lab.run.learner.kind().name();
    let turn = lab.game.position().turn();
    if lab.mode == Mode::AskingToReset {
        let saved = if lab.memory.is_some() { "the saved " } else { "" };
        let words =
            format!("Erase all that {saved}{name} has learned, and the scores? Press y for yes.");
        return caption("Reset", "?", words);
    }
    if lab.shows_first_box() {
        return training(lab, open.and_then(Matchbox::beads));
    }
    match (&lab.phase, open) {
        (Phase::Over(outcome), _) => over(lab, *outcome),
        (Phase::Learned(rewards), _) => learned(lab, rewards, open),
        (Phase::Picked(cell), Some(open)) => picked(open, *cell),
        (Phase::Playing, Some(open)) => opened(open),
        (Phase::Playing | Phase::Picked(_), None) => {
            let (title, words) = if lab.waits_for_class() {
                ("The class's turn".to_owned(), "Call out a number.")
            } else if lab.is_learners_turn() {
                (format!("{name}'s turn"), "With one cell left, there is nothing to choose.")
            } else {
                ("Its opponent's turn".to_owned(), "")
            };
            Caption {
                style: theme::mark(turn),
                ..caption(title, turn.to_string(), format!("{turn} to move. {words}"))
            }
        }
    }
}

fn opened(open: &Matchbox) -> Caption {
    let turn = open.board.turn();
    let (Mind::Menace(menace), Some(beads)) = (open.mind, open.beads()) else {
        return caption(
            "The prover looks",
            "?",
            format!("{turn} to move. Each cell shows what it has proved of that move."),
        );
    };
    let words = if menace.needs_refill(open.board) {
        "It was empty, so it is refilled with"
    } else {
        "It holds"
    };
    let total = count(beads.total(), "bead");
    caption(
        "MENACE opens a box",
        beads.total().to_string(),
        format!("{turn} to move. This position has its own box. {words} {total}."),
    )
}

fn picked(open: &Matchbox, cell: Cell) -> Caption {
    let place = phrase(cell);
    let Some(beads) = open.beads() else {
        return of_knowledge("The prover picks", open, cell, &format!("It picks {place}"));
    };
    let own = beads.of(cell);
    let total = beads.total();
    let large = if beads.are_too_many_to_draw() {
        beads.percent(cell)
    } else {
        format!("{own} of {total}")
    };
    let mut words = format!(
        "{own} of the {} {} \"{place}\".",
        count(total, "bead"),
        if own == 1 { "says" } else { "say" }
    );
    if beads.0.len() < open.board.legal_moves().len() {
        words += " A mirror image is the same move.";
    }
    Caption { style: matchbox::colour(cell), ..caption("MENACE picks a bead", large, words) }
}

fn of_knowledge(title: &str, open: &Matchbox, cell: Cell, start: &str) -> Caption {
    let (Mind::Prover(prover), Ok(next)) = (open.mind, open.board.play(cell)) else {
        return caption(title, "", start);
    };
    let Knowledge { sign, word, style } = Knowledge::of(prover.bounds(next));
    Caption { style, ..caption(title, sign, format!("{start}: {word}.")) }
}

fn over(lab: &Lab, outcome: Outcome) -> Caption {
    let name = lab.run.learner.kind().name();
    let Outcome::Win(winner) = outcome else {
        return caption(
            "The game is drawn",
            "DRAW",
            format!("Draw! Now {name} can learn from it."),
        );
    };
    let title = if lab.seats.contains(&winner) {
        format!("{name} has won")
    } else if lab.plays_class() {
        "The class has won".to_owned()
    } else {
        format!("{name} has lost")
    };
    let gave_up = if lab.game.position().outcome().is_none() {
        " Its box was empty, so it gave up."
    } else {
        ""
    };
    let words = format!("{winner} wins!{gave_up} Now {name} can learn from it.");
    Caption { style: theme::mark(winner), ..caption(title, format!("{winner} WINS"), words) }
}

fn learned(lab: &Lab, rewards: &Rewards, open: Option<&Matchbox>) -> Caption {
    let mut words = rewards.change.to_string();
    let Some(open @ &Matchbox { event: Some((cell, event)), .. }) = open else {
        return caption("Nothing to learn", "0", words);
    };
    let place = format!("{} of {}", rewards.place + 1, lab.choices().len());
    let Some(beads) = open.beads() else {
        if rewards.change == Change::Proof {
            return Caption { style: theme::GO, ..caption("Proved", "DRAW!", words) };
        }
        if lab.run.seating != Seating::Both && !lab.plays_class() && lab.seats.len() == 1 {
            words += " Its proof needs both sides: press w.";
        }
        return Caption { words, ..of_knowledge(&format!("Position {place}"), open, cell, "") };
    };
    let title = format!("Box {place} that it used");
    match event {
        Event::Picked => caption(title, "", words),
        Event::Rewarded(had) => {
            let gain = i64::from(beads.of(cell)) - i64::from(had);
            Caption {
                style: if gain < 0 { theme::LOSS } else { theme::GO },
                ..caption(title, format!("{gain:+}"), words)
            }
        }
    }
}

fn training(lab: &Lab, first_box: Option<Beads>) -> Caption {
    let name = lab.run.learner.kind().name();
    let games = lab.games_trained;
    let watch = if lab.has_beads() {
        "Watch the beads gather in this box, and the losses fall."
    } else {
        "It loses on purpose, to explore. Watch how much it has proved."
    };
    match lab.mode {
        Mode::Drilling(_) => caption("Training", games.to_string(), watch),
        Mode::Running => caption(lab.pace().words, games.to_string(), watch),
        Mode::Paused | Mode::AskingToReset if games == 0 => caption(
            "Ready to train",
            DRILL.to_string(),
            format!(
                "Now {name} plays {DRILL} games, and learns from each. Nobody tells it what is good."
            ),
        ),
        Mode::Paused | Mode::AskingToReset => {
            let title = format!("After {}", count(games, "game"));
            let recent = lab.run.recent();
            let lost = format!("It lost {} of its last {}.", recent.losses, recent.games());
            if let Some(beads) = first_box
                && let Some(cell) = beads.favourite()
            {
                let share = beads.percent(cell);
                let place = phrase(cell);
                let words = format!("{share} of the beads in this box say \"{place}\". {lost}");
                Caption { style: matchbox::colour(cell), ..caption(title, share, words) }
            } else if lab.run.learner.is_unbeatable() {
                caption(title, "DRAW!", "It has proved that it can't lose.")
            } else if lab.has_beads() {
                caption(title, games.to_string(), lost)
            } else {
                let words =
                    "It has no proof yet. That needs games on both sides: press w, and t again.";
                caption(title, games.to_string(), words)
            }
        }
    }
}
