use insta::assert_snapshot;

use super::*;
use crate::learn::{BeadSettings, Learner, LearnerKind, Mind, Shape};
use crate::players::Player;
use crate::store::Memory;
use crate::training::{Opponent, Run, Seating};
use crate::tui::Lab;

const CLASS: Opponent = Opponent::Player(Player::Human(None));

fn lab(app: &App) -> &Lab {
    let Some(Layer::Lab(lab)) = app.layers.last() else { panic!("the lab is closed") };
    lab
}

fn saved(kind: LearnerKind, opponent: Opponent) -> App {
    let run = Run::new(Learner::new(kind, BeadSettings::default()), Seating::X, Seed(1));
    let lab = Lab::new(run, opponent, Some(Memory { kind, file: None }), COLOUR.numbering);
    two_people().showing(vec![Layer::Lab(Box::new(lab))])
}

fn class_plays_a_game(mut app: App) -> App {
    app = app.after(" ").settled();
    while lab(&app).ended.is_none() {
        let cell = lab(&app).game.position().legal_moves().iter().next().unwrap();
        app = app.after(&(cell.place_of_nine() + 1).to_string()).settled();
    }
    app
}

#[test]
fn snapshots() {
    let trained = two_people().after("mt").settled();
    let screens = [
        two_people().after("m..."),
        trained.clone(),
        trained.clone().after("b→"),
        trained.sized(120, 36),
    ];
    assert_snapshot!(screens.map(|app| app.screen()).join("\n"));
}

#[test]
fn the_class_plays_it_trains_and_the_class_plays_again_on_one_screen() {
    let played = class_plays_a_game(two_people().after("mo"));
    played.shows("against the class").shows("so each of the").shows("4 → ");
    let trained = played.after("t").shows("against medium").clone().settled();
    let again = class_plays_a_game(trained);
    assert_eq!((lab(&again).run.tally.games(), lab(&again).against_class.games()), (502, 1));
}

#[test]
fn space_runs_and_pauses_and_the_speed_changes() {
    let running = two_people().after("m ");
    assert!(running.clone().after("+").tick() < running.tick());
    assert_eq!(running.after(" ").tick(), None);
}

#[test]
fn a_reset_starts_beads_tallies_and_chart_again() {
    let trained = two_people().after("mt").settled();
    assert_eq!(trained.after("r").screen(), two_people().after("m").screen());
}

#[test]
fn resetting_a_saved_memory_asks_first() {
    let mut app = saved(LearnerKind::Menace, CLASS).after("t").settled();
    assert_eq!(app.press("r⎋r."), []);
    assert_eq!(lab(&app).run.tally.games(), 500);
    app.press("r");
    app.shows("Press y");
    assert!(matches!(app.press("y")[..], [Effect::Save(Save::ReplaceMemory { .. })]));
}

#[test]
fn leaving_in_the_middle_of_a_run_saves_it() {
    let mut app = saved(LearnerKind::Menace, Opponent::Itself).after("t");
    assert_eq!(app.send(Message::Tick), []);
    assert!(matches!(app.press("⎋")[..], [Effect::Save(Save::AddToMemory { .. })]));
}

#[test]
fn the_prover_stops_at_the_moment_of_its_proof() {
    let proved = saved(LearnerKind::Prover, Opponent::Itself).after("t").settled();
    assert_eq!(lab(&proved).run.proved_at, Some(lab(&proved).run.tally.games()));
    assert_snapshot!(proved.shows("just proved").shows("Position 1 of").screen());
}

#[test]
fn an_empty_box_is_shown_as_it_is_refilled() {
    let mut learner = Learner::new(LearnerKind::Menace, BeadSettings::default());
    let (Mind::Menace(menace), empty) = (&mut learner.mind, Shape::EMPTY.board()) else { panic!() };
    empty.legal_moves().iter().for_each(|cell| menace.set_beads(empty, cell, 0));
    let lab = Lab::new(Run::new(learner, Seating::X, Seed(1)), CLASS, None, COLOUR.numbering);
    let opened = two_people().showing(vec![Layer::Lab(Box::new(lab))]).settled();
    class_plays_a_game(opened.shows("refilled").shows("one of 4").clone()).shows("4 → ");
}
