//! What is happening in the lab: a few large signs for the back row, and a sentence.

use ratatui::style::Style;

use super::layout::LEAST_PANEL;
use super::{DRILL, Lab, Mode, Phase, Rewards};
use crate::game::{Cell, Outcome, Position};
use crate::learn::{Change, Mind};
use crate::sentences::{self, say};
use crate::training::Seating;
use crate::tui::theme;
use crate::tui::widgets::layout::FRAME_WIDTH;
use crate::tui::widgets::lettering::{self, CUP, EVEN};
use crate::tui::widgets::matchbox::{self, Beads, Event, Knowledge, Matchbox};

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

fn banner(words: String, picture: &str) -> String {
    lettering::or_picture(words, picture, LEAST_PANEL - FRAME_WIDTH)
}

pub fn of(lab: &Lab, open: Option<&Matchbox>) -> Caption {
    let name = sentences::learner(lab.run.learner.kind());
    let turn = lab.game.position().turn();
    if lab.mode == Mode::AskingToReset {
        let words = if lab.memory.is_some() {
            say!("lab-erase-saved", name)
        } else {
            say!("lab-erase", name)
        };
        return caption(say!("lab-reset"), "?", words);
    }
    if lab.shows_first_box() {
        return training(lab, open.and_then(Matchbox::beads));
    }
    match (&lab.phase, open) {
        (Phase::Over(outcome), _) => over(lab, *outcome),
        (Phase::Learned(rewards), _) => learned(lab, rewards, open),
        (Phase::Picked(cell), Some(open)) => picked(open, *cell),
        (Phase::Playing, Some(open)) => opened(open, lab.is_new_to(open.board)),
        (Phase::Playing | Phase::Picked(_), None) => {
            let (title, words) = if lab.waits_for_class() {
                (say!("lab-class-turn"), Some(say!("lab-call-out-a-number")))
            } else if lab.is_learners_turn() {
                (say!("lab-learner-turn", name), Some(say!("lab-with-one-cell-left")))
            } else {
                (say!("lab-its-opponents-turn"), None)
            };
            Caption {
                style: theme::mark(turn),
                ..caption(
                    title,
                    turn.to_string(),
                    sentences::paragraph([say!("to-move", mark = turn)].into_iter().chain(words)),
                )
            }
        }
    }
}

fn opened(open: &Matchbox, is_new: bool) -> Caption {
    let turn = open.board.turn();
    let (Mind::Menace(menace), Some(beads)) = (open.mind, open.beads()) else {
        return caption(say!("lab-the-prover-looks"), "?", say!("lab-prover-to-move", turn));
    };
    let holds = if menace.needs_refill(open.board) {
        say!("lab-refilled", beads = beads.total())
    } else {
        say!("lab-holds", beads = beads.total())
    };
    let which = if is_new { say!("lab-new-box", turn) } else { say!("lab-own-box", turn) };
    let words = sentences::paragraph([which, holds]);
    caption(say!("lab-menace-opens-a-box"), beads.total().to_string(), words)
}

fn picked(open: &Matchbox, cell: Cell) -> Caption {
    let place = sentences::place(cell);
    let Some(beads) = open.beads() else {
        let Some(Knowledge { sign, word, style }) = knowledge(open, cell) else {
            return caption(say!("lab-the-prover-picks"), "", "");
        };
        return Caption {
            style,
            ..caption(say!("lab-the-prover-picks"), sign, say!("lab-it-picks", place, word))
        };
    };
    let own = beads.of(cell);
    let total = beads.total();
    let large = if beads.are_too_many_to_draw() {
        beads.percent(cell)
    } else {
        lettering::share(&own.to_string(), &total.to_string())
    };
    let mut words = vec![say!("lab-beads-say", own, place, beads = total)];
    if beads.0.len() < open.board.legal_moves().len() {
        words.push(say!("lab-mirror-image"));
    }
    let words = sentences::paragraph(words);
    Caption {
        style: matchbox::colour(cell),
        ..caption(say!("lab-menace-picks-a-bead"), large, words)
    }
}

/// What the prover knows of a move.
fn knowledge(open: &Matchbox, cell: Cell) -> Option<Knowledge> {
    let Mind::Prover(prover) = open.mind else { return None };
    Some(Knowledge::of(prover.bounds(open.board.play(cell).ok()?)))
}

fn over(lab: &Lab, outcome: Outcome) -> Caption {
    let name = sentences::learner(lab.run.learner.kind());
    let Outcome::Win(winner) = outcome else {
        return caption(
            say!("lab-the-game-is-drawn"),
            banner(say!("banner-draw"), EVEN),
            say!("lab-draw", name),
        );
    };
    let title = if lab.seats.contains(&winner) {
        say!("lab-name-has-won", name)
    } else if lab.plays_class() {
        say!("lab-the-class-has-won")
    } else {
        say!("lab-name-has-lost", name)
    };
    let words = if lab.game.position().outcome().is_none() {
        say!("lab-wins-by-empty-box", winner, name)
    } else {
        say!("lab-wins", winner, name)
    };
    Caption {
        style: theme::mark(winner),
        ..caption(
            title,
            banner(say!("banner-mark-wins", winner), &format!("{winner} {CUP}")),
            words,
        )
    }
}

fn learned(lab: &Lab, rewards: &Rewards, open: Option<&Matchbox>) -> Caption {
    let mut words = sentences::learned(rewards.change);
    let Some(open @ &Matchbox { event: Some((cell, event)), .. }) = open else {
        return caption(say!("lab-nothing-to-learn"), "0", words);
    };
    let number = rewards.place + 1;
    let all = lab.choices().len();
    let Some(beads) = open.beads() else {
        if rewards.change == Change::Proof {
            return Caption {
                style: theme::GO,
                ..caption(say!("lab-proved"), banner(say!("banner-proved"), EVEN), words)
            };
        }
        if lab.run.seating != Seating::Both && !lab.plays_class() && lab.seats.len() == 1 {
            words = sentences::paragraph([words, say!("lab-needs-both-sides")]);
        }
        let title = say!("lab-position", number, all);
        let Some(Knowledge { sign, style, .. }) = knowledge(open, cell) else {
            return caption(title, "", words);
        };
        return Caption { style, ..caption(title, sign, words) };
    };
    let title = say!("lab-box", number, all);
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
    let name = sentences::learner(lab.run.learner.kind());
    let games = lab.games_trained;
    let watch = if lab.has_beads() {
        say!("lab-watch-the-beads-gather")
    } else {
        say!("lab-it-loses-on-purpose")
    };
    match lab.mode {
        Mode::Drilling(_) => caption(say!("lab-training"), games.to_string(), watch),
        Mode::Running => caption(lab.pace().in_words(), games.to_string(), watch),
        Mode::Paused | Mode::AskingToReset if games == 0 => caption(
            say!("lab-ready-to-train"),
            DRILL.to_string(),
            say!("lab-about-training", name, games = DRILL),
        ),
        Mode::Paused | Mode::AskingToReset => {
            let title = say!("lab-after-games", games);
            let recent = lab.run.recent();
            let lost = say!("lab-recent-losses", losses = recent.losses, games = recent.games());
            if let Some(beads) = first_box
                && let Some(cell) = beads.favourite()
            {
                let share = beads.percent(cell);
                let place = sentences::place(cell);
                let words = say!("lab-share-of-the-beads", share, place, lost);
                Caption { style: matchbox::colour(cell), ..caption(title, share, words) }
            } else if lab.run.learner.is_unbeatable() {
                caption(title, banner(say!("banner-proved"), EVEN), say!("lab-unbeatable"))
            } else if lab.has_beads() {
                caption(title, games.to_string(), lost)
            } else {
                let words = say!("lab-it-has-no-proof");
                caption(title, games.to_string(), words)
            }
        }
    }
}
