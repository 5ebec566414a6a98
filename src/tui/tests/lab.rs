use insta::assert_snapshot;

use super::*;
use crate::learn::{BeadSettings, Learner, LearnerKind, Mind, Shape};
use crate::players::{Memory, Teaching};
use crate::training::{Opponent, Run, Seating};
use crate::tui::Lab;

fn lab(app: &App) -> &Lab {
    let Some(Layer::Lab(lab)) = app.layers.first() else { panic!("the lab is closed") };
    lab
}

fn showing(learner: Learner, opponent: Option<Opponent>, memory: Option<Memory>) -> App {
    let lab = Lab::new(Run::new(learner, Seating::X, Seed(1)), opponent, memory, COLOUR.numbering);
    two_people().showing(vec![Layer::Lab(Box::new(lab))])
}

fn saved(kind: LearnerKind, opponent: Option<Opponent>) -> App {
    showing(
        Learner::new(kind, BeadSettings::default()),
        opponent,
        Some(Memory { kind, file: None }),
    )
}

pub fn with_the_prover() -> App {
    saved(LearnerKind::Prover, None)
}

/// Presses the button, and plays the class's best moves, until these words show.
fn until(mut app: App, words: &str) -> App {
    for _ in 0..500 {
        app = app.settled();
        if app.screen().contains(words) {
            return app;
        }
        let mut key = " ".to_owned();
        if lab(&app).waits_for_class() {
            let best = crate::engine::solved(lab(&app).game.position()).unwrap().best;
            key = (best.iter().next().unwrap().place_of_nine() + 1).to_string();
        }
        app = app.after(&key);
    }
    panic!("no {words} in\n{}", app.screen())
}

#[test]
fn snapshots() {
    let picked = two_people().after("m ");
    let rewarded = until(picked.clone(), "that it used");
    let trained = rewarded.clone().after("t").settled();
    let screens = [
        picked,
        rewarded,
        trained.clone(),
        trained.clone().after("b→"),
        trained.clone().after("b→⏎"),
        trained.after("  ").sized(120, 36),
    ];
    assert_snapshot!(screens.map(|app| app.screen()).join("\n"));
}

#[test]
fn the_one_button_leads_through_the_lesson_and_the_first_score_stays() {
    let before = until(two_people().after("m"), "On to the training");
    let score = lab(&before).class[0];
    assert_eq!(score.games(), 3);
    let after = until(before, "MENACE has opened");
    assert_eq!((lab(&after).class[0], lab(&after).class[1].games()), (score, 3));
    assert_eq!(lab(&after).run.tally.games(), 1006);
    after.clone().after("⎋").shows("Before").shows("After");
    let recap = after.after(" ");
    recap.shows("What MENACE has learned").shows("of its first 100 games").shows("Class after");
    assert_snapshot!(recap.shows("To talk about").screen());
}

#[test]
fn a_misheard_move_is_taken_back_even_if_it_ended_the_game() {
    let asked = until(two_people().after("m"), "The class's turn");
    let cell = lab(&asked).game.position().legal_moves().iter().next().unwrap();
    let misheard = asked.clone().after(&(cell.place_of_nine() + 1).to_string()).settled();
    assert_eq!(misheard.clone().after("u").screen(), asked.screen());
    assert_eq!(misheard.after("  u").screen(), asked.screen());

    let over = until(asked, "Let it learn");
    let undone = over.clone().after("u");
    assert!(lab(&undone).waits_for_class() && lab(&undone).run.tally.games() == 0);
    over.after(" u").shows("already learned");
}

#[test]
fn many_beads_are_shown_as_shares() {
    let trained = two_people().after("mt").settled().after("  ");
    let screen = trained.shows("MENACE picks a bead").screen();
    assert!(screen.matches('%').count() >= 3, "{screen}");
}

#[test]
fn plus_sets_it_running_and_then_changes_the_speed() {
    let running = two_people().after("m+");
    assert!(running.clone().after("+").tick() < running.tick());
    assert_eq!(running.after(" ").tick(), None);
}

#[test]
fn a_reset_starts_beads_scores_and_chart_again() {
    let trained = until(two_people().after("m"), "Next game").after("t").settled();
    let fresh = two_people().after("m");
    assert_eq!(trained.clone().after("r⎋").screen(), trained.screen());
    assert_eq!(trained.clone().after("ry").screen(), fresh.screen());
    assert_eq!(trained.clone().after("ry⇥").screen(), fresh.clone().after("⇥").screen());
    assert_eq!(trained.after("ryb").screen(), fresh.after("b").screen());
}

#[test]
fn resetting_a_saved_memory_asks_first() {
    let mut app = saved(LearnerKind::Menace, None).after("t").settled();
    assert_eq!(app.press("r⎋r "), []);
    assert_eq!(lab(&app).run.tally.games(), 1000);
    app.press("r");
    app.shows("Press y");
    assert!(matches!(app.press("y")[..], [Effect::Save(Save::Teach(_, _, Teaching::Afresh(_)))]));
}

#[test]
fn leaving_in_the_middle_of_a_run_or_at_the_end_of_a_game_saves_it() {
    let mut running = saved(LearnerKind::Menace, Some(Opponent::Itself)).after("t");
    assert_eq!(running.send(Message::Tick), []);
    for mut app in [running, until(saved(LearnerKind::Menace, None), "Let it learn")] {
        assert!(matches!(
            app.press("⎋")[..],
            [Effect::Save(Save::Teach(_, _, Teaching::Since { .. }))]
        ));
    }
}

#[test]
fn the_prover_stops_at_the_moment_of_its_proof() {
    let proved = saved(LearnerKind::Prover, None).after("t").settled();
    assert_eq!(lab(&proved).run.proved_at, Some(lab(&proved).run.tally.games()));
    assert_snapshot!(proved.shows("Proved").shows("Positions proved").screen());
}

#[test]
fn an_empty_box_is_shown_as_it_is_refilled() {
    let mut learner = Learner::new(LearnerKind::Menace, BeadSettings::default());
    let (Mind::Menace(menace), empty) = (&mut learner.mind, Shape::EMPTY.board()) else { panic!() };
    empty.legal_moves().iter().for_each(|cell| menace.set_beads(empty, cell, 0));
    let opened = showing(learner, None, None);
    opened.shows("refilled").shows("4 beads").clone().after(" ").shows("4 of the 12 beads");
}

#[test]
fn the_wall_has_every_box_by_turn_and_opens_one_by_mouse() {
    let wall = two_people().after("mt").settled().after("b");
    wall.shows("First move: 1").shows("Second move: 12").shows("of its 304 boxes");
    let last = wall.clone().clicked(&["Fourth move: 183"]).after("←");
    last.shows("Page 11 of 11").shows("not used");
    let open = wall.clone().clicked(&["used"]);
    assert_eq!(open.screen(), wall.after("←⏎").screen());
    assert!(!open.screen().contains("used"));
}

#[test]
fn a_box_that_it_has_never_used_is_said_to_be_new() {
    let is_said = |app: &App| app.screen().contains("This box is new");
    assert!(!is_said(&two_people().after("m")));
    let second_game = until(two_people().after("m"), "Next game").after(" ");
    assert!(!is_said(&second_game));
    let asked = until(second_game, "The class's turn");
    assert!(('1'..='9').any(|key| is_said(&asked.clone().after(&key.to_string()))));
}
