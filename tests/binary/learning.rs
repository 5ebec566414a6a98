use serde_json::{Value, json};

use crate::support::{Home, Printed, assert_holds};

const MENACE: &str = include_str!("../fixtures/menace-1.json");
const PROVER: &str = include_str!("../fixtures/prover-1.json");
/// One of these is always free, so they play a game out.
const ANY_MOVES: &str = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";

fn memory(home: &Home, file: &str) -> Value {
    serde_json::from_str(&home.read(file)).unwrap()
}

fn games_in(home: &Home, file: &str) -> u64 {
    memory(home, file)["games"].as_object().unwrap().values().filter_map(Value::as_u64).sum()
}

#[test]
fn training_prints_a_chart_and_a_row_for_each_game() {
    let home = Home::new();
    let report =
        home.run("train menace:m.json --seed 1 --csv rows.csv", "").success().stderr("").out();
    insta::assert_snapshot!(report);
    let rows = home.read("rows.csv");
    assert!(rows.starts_with("game,seat,result\n1,X,") && rows.contains("\n1000,O,"));
    assert_holds(&report, &format!("{} lost", rows.matches("loss").count()));
}

#[test]
fn the_prover_stops_at_its_proof_and_remembers_it() {
    let home = Home::new();
    let first = home.json("train prover --until-unbeatable");
    assert!(first["unbeatable"] == true && first["games"].as_u64().unwrap() < 400);
    let again = json!({"games": 0, "wins": 0, "draws": 0, "losses": 0, "unbeatable": true});
    assert_eq!(home.json("train prover --until-unbeatable"), again);
    assert_eq!(home.json("train prover --against best")["losses"], 0);
    assert_eq!(home.json("train menace --against prover --games 5")["unbeatable"], false);
}

#[test]
fn memories_of_format_1_open_whole() {
    for (learner, fixture) in [("menace", MENACE), ("prover", PROVER)] {
        let home = Home::new().with("m.json", format!("\u{feff}{}", fixture.replace('\n', "\r\n")));
        home.json(&format!("train {learner}:m.json --games 0"));
        assert_eq!(memory(&home, "m.json"), serde_json::from_str::<Value>(fixture).unwrap());
    }
}

#[test]
fn a_learner_learns_from_a_person_and_says_what_changed() {
    for (learner, words) in [("menace", "boxes it used"), ("prover", "now knows more")] {
        let home = Home::new();
        let output = home.run(&format!("-x {learner}"), ANY_MOVES).success().out();
        assert_holds(output.lines().nth_back(1).unwrap(), words);
        assert_eq!(games_in(&home, &format!("{learner}.json")), 1);
    }
}

#[test]
fn copies_that_run_at_once_lose_none_of_each_others_games() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| home.json("train menace --seat x --games 500 --rewards 1,1,1"));
        }
    });
    let first_box = memory(&home, "menace.json")["boxes"][".../.../..."].clone();
    assert_eq!(
        first_box.as_object().unwrap().values().filter_map(Value::as_u64).sum::<u64>(),
        12 + 3000
    );
    assert_eq!(games_in(&home, "menace.json"), 3000);
}

#[test]
fn a_damaged_or_oversized_memory_is_named_and_kept() {
    let padded = |length: usize| format!("{MENACE}{}", " ".repeat(length - MENACE.len()));
    let forged = r#"{"format": 1, "learner": "prover", "games": {"wins": 0, "draws": 0, "losses": 0},
                     "bounds": {".../.../...": ["draw", "draw"]}}"#;
    for (learner, content) in [
        ("menace", ""),
        ("menace", &MENACE[..999]),
        ("menace", &MENACE.replace("\"format\": 1", "\"format\": 2")),
        ("menace", &padded((16 << 20) + 1)),
        ("menace", PROVER),
        ("prover", forged),
    ] {
        let home = Home::new().with("m.json", content);
        assert_holds(&home.run(&format!("train {learner}:m.json"), "").code(1).err(), "m.json");
        assert_holds(
            &home.run(&format!("-x {learner}:m.json"), ANY_MOVES).success().err(),
            "m.json",
        );
        assert!(home.read("m.json") == content);
    }
    Home::new().with("m.json", padded(16 << 20)).json("train menace:m.json");
}

#[test]
fn a_memory_keeps_its_starting_beads() {
    let home = Home::new();
    home.json("train menace --beads 8,4,2,1 --games 0");
    home.json("train menace --games 1");
    assert_eq!(memory(&home, "menace.json")["starting_beads"], json!([8, 4, 2, 1]));
    assert_holds(
        &home.run("train menace --beads 1,1,1,1", "").code(2).err(),
        "other starting beads",
    );
}

#[test]
fn a_lesson_that_makes_no_sense_is_refused() {
    for (args, reason) in [
        ("train menace --until-unbeatable", "needs the prover"),
        ("train prover --until-unbeatable --seat x", "both seats"),
        ("train prover --beads 1,1,1,1", "no beads"),
        ("train menace --beads 4,3,2", "give 4 whole numbers"),
        ("train menace --against human", "lab"),
        ("train menace:m.json --csv ./m.json", "would overwrite"),
        ("train menace --csv games.pgn", "would overwrite"),
        ("train menace:m --csv m", "would overwrite"),
        ("train best", "the learners are"),
        ("-o menace --variant 4x4", "only the classic game"),
    ] {
        assert_holds(&Home::new().run(args, "").code(2).err(), reason);
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_keeps_what_was_learned_and_so_does_quitting_the_lab() {
    use crate::support::pty::Terminal;
    let home = Home::new();
    let mut terminal = Terminal::open(&home.game("train menace --games 10000000000"));
    terminal.until("progress", |it| {
        it.screen().contents().contains("000 games") && !it.screen().contents().contains("] 0 of")
    });
    assert_eq!(terminal.send("\x03").shows("MENACE played").exit_status(), 130);
    assert!(games_in(&home, "menace.json") > 0);

    assert_eq!(
        Terminal::open(&home.game("lab prover"))
            .shows("the lab")
            .send("t")
            .shows("Proved")
            .send("q")
            .exit_status(),
        0
    );
    assert_eq!(home.json("train prover --games 0")["unbeatable"], true);
}
