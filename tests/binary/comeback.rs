//! Puzzles, stars, the list of games and reviews, from the command line.

use serde_json::{Value, json};

use crate::support::{Home, Printed, assert_holds};

const TWO_GAMES: &str = include_str!("../fixtures/games-1.pgn");

fn puzzles(home: &Home, args: &str) -> Vec<Value> {
    home.json(&format!("puzzles {args}"))["puzzles"].as_array().unwrap().clone()
}

#[test]
fn puzzles_are_printed_with_their_answers_and_a_seed_repeats_them() {
    let home = Home::new();
    let ten = puzzles(&home, "--seed 1");
    assert_eq!((ten.len(), &ten), (10, &puzzles(&home, "--seed 1")));
    assert_ne!(ten, puzzles(&home, "--seed 2"));
    assert_eq!(puzzles(&home, "--kind PLAN --count 500").len(), 17);

    let fork = &puzzles(&home, "--variant gomoku --kind fork --count 1")[0];
    let moves = Vec::from_iter(fork["moves"].as_array().unwrap().iter().flat_map(Value::as_str));
    let analysis = home.json(&format!("analyze --variant gomoku --time 1s {}", moves.join(" ")));
    assert_eq!(analysis["best"], fork["answers"]);
    assert_holds(&home.run("puzzles --variant misere", "").code(2).err(), "no puzzles");
}

#[test]
fn line_mode_asks_the_same_puzzles_and_keeps_each_names_progress() {
    let home = Home::new();
    let asked = puzzles(&home, "--kind win --seed 1 --count 5");
    let answers: String =
        asked.iter().map(|it| format!("{}\n", it["answers"][0].as_str().unwrap())).collect();
    let out = home
        .run("puzzles --name Mia --seed 1 --count 5", format!("hint\nskp\n{answers}"))
        .success()
        .out();
    for words in ["Hint: Look at", "\"skip\"", "Win in one: 5 of 5.", "You solved 5 puzzles."] {
        assert_holds(&out, words);
    }
    assert_holds(
        &home.run("puzzles --name MIA", "quit\n").success().out(),
        "Three in a row: Block",
    );
    let choices: Value = serde_json::from_str(&home.read("choices.json")).unwrap();
    assert_eq!(choices["names"], json!(["Mia"]));
    assert_holds(&home.run("puzzles --name Ben", "").code(1).out(), "Three in a row: Win in one");
}

#[test]
fn a_rating_asks_for_puzzles_near_it_each_with_a_line_that_wins() {
    let home = Home::new();
    assert!(
        puzzles(&home, "--rating 400 --seed 1").iter().all(|it| it["rating"].as_u64() <= Some(500))
    );
    for puzzle in puzzles(&home, "--rating 2200 --seed 1 --count 2") {
        assert_eq!([&puzzle["variant"], &puzzle["kind"]], ["gomoku", "chain"]);
        assert!(puzzle["rating"].as_u64().unwrap().abs_diff(2200) < 200);
        let moves =
            [&puzzle["moves"], &puzzle["line"]].map(|it| it.as_array().unwrap().clone()).concat();
        let moves = Vec::from_iter(moves.iter().flat_map(Value::as_str)).join(" ");
        assert!(home.json(&format!("analyze --variant gomoku {moves}"))["result"].is_string());
    }
    assert_holds(&home.run("puzzles --rating hard", "").code(2).err(), "from 100 to 3000");
    assert_holds(
        &home.run("puzzles --rating 2000 --variant classic --json", "").err(),
        "few puzzles near",
    );
}

#[test]
fn each_name_has_puzzles_from_its_own_games_until_they_are_solved() {
    let home = Home::new();
    home.run("-x human:Mia -o human:Dad", "1\n4\n2\n5\n9\n6\n").success();
    let mine = puzzles(&home, "--kind mine --name mia");
    assert_eq!(
        (mine.len(), &mine[0]["kind"], &mine[0]["task"]),
        (1, &json!("mine"), &json!("win"))
    );
    assert_eq!([&mine[0]["answers"], &mine[0]["played"]], [&json!(["c1"]), &json!("c3")]);
    assert_eq!(puzzles(&home, "--kind mine --name Ben"), [Value::Null; 0]);

    let shown = home.run("puzzles --kind mine --name Mia", "show\nc1\nquit\n").success().out();
    assert_eq!(shown.matches("In your game").count(), 2);
    assert_holds(&shown, "In your game you played lower right.");
    assert_holds(
        &home.run("puzzles --kind mine --name Mia", "c1\n").success().out(),
        "You solved 1 puzzle.",
    );
    assert_holds(&home.run("puzzles --kind mine --name Mia", "").success().out(), "no new puzzles");
}

#[test]
fn the_statistics_lead_with_people() {
    let home = Home::new();
    home.run("-x human:Mia -o human:Dad", "1\n4\n2\n5\n3\n").success();
    home.run("-x human:Dad -o human:mia --variant 4x3", "a1\na2\nb1\nb2\nd3\nc2\n").success();
    let text = home.run("stats", "").success().out();
    assert!(
        text.starts_with("Dad: 0 won, 0 drawn, 2 lost.\nmia: 2 won, 0 drawn, 0 lost.\n"),
        "{text}"
    );
    assert_eq!(
        home.json("stats")["people"][1],
        json!({"name": "mia", "wins": 2, "draws": 0, "losses": 0})
    );
}

#[test]
fn a_game_with_no_puzzles_of_a_kind_says_so() {
    let home = Home::new();
    assert_holds(&home.run("puzzles --variant 4x3k4 --kind fork", "").success().out(), "has no");
}

#[test]
fn line_mode_earns_stars_and_a_tip_is_remembered_in_the_saved_game() {
    let home = Home::new();
    let drawn = |home: &Home, args: &str, first: &str| {
        // A taken cell costs no turn.
        home.run(args, format!("{first}{}", "5\n1\n2\n3\n4\n6\n7\n8\n9\n".repeat(2)))
            .success()
            .out()
    };
    let wins = |seed: &u32| {
        drawn(&Home::new(), &format!("-o random --seed {seed}"), "").contains("X wins")
    };
    let args = format!("-o random --seed {}", (0..).find(wins).unwrap());
    home.run(&args, "5\ntip\nquit\n").success();
    assert!(!drawn(&home, "--resume", "").contains("star"));
    let out = drawn(&home, &args, "");
    assert_holds(&out, "★☆☆ A star against random!");
    assert_holds(out.lines().last().unwrap(), "X wins");

    let unsaved = Home::new();
    drawn(&unsaved, &format!("{args} --no-save"), "");
    assert!(!unsaved.file("progress.json").exists());
}

#[test]
fn the_list_has_the_latest_games_under_the_numbers_that_open_them() {
    for (pairs, newest, oldest) in [(1, 2, 1), (150, 300, 101), (5000, -1, -200)] {
        let home = Home::new().with("games.pgn", TWO_GAMES.repeat(pairs));
        let list = home.run("replay --list", "").success().stderr("").out();
        let rows = Vec::from_iter(list.lines());
        let number = |row: &str| row.split_whitespace().next().unwrap().parse::<i64>().unwrap();
        assert_eq!((number(rows[0]), number(rows[rows.len() - 1])), (newest, oldest));
        assert_holds(rows[0], "Ada (X) drew with Ben (O)");
        assert_holds(&home.run(&format!("replay --game {oldest}"), "").success().out(), "Zoë");
        assert_eq!(home.json("replay --list")["games"][0]["result"], "draw");
    }
    assert_holds(&Home::new().run("replay --list", "").success().out(), "No games yet");
}

#[test]
fn a_game_is_found_without_reading_past_it_from_either_end() {
    let rubbish = "[Event \"x\"]\n1. z9 1-0\n";
    let history = TWO_GAMES.repeat(5000);
    Home::new()
        .with("games.pgn", format!("{TWO_GAMES}{rubbish}"))
        .run("replay --game 1", "")
        .success()
        .stderr("");
    Home::new()
        .with("games.pgn", format!("{rubbish}{history}"))
        .run("replay", "")
        .success()
        .stderr("");
    let cut_off = Home::new().with("games.pgn", format!("{history}{rubbish}"));
    assert_holds(&cut_off.run("replay", "").success().err(), "skipped 1 game near its end");
}

#[test]
fn a_review_is_printed_as_json() {
    let home = Home::new().with("games.pgn", TWO_GAMES);
    let won = home.json("replay --game 1");
    assert_eq!(won["moves"][1], json!({"move": "b1", "expected": 1.0}));
    assert_eq!(
        [&won["turning_point"], &won["proved"], &won["better"]],
        [&json!(2), &json!(true), &json!(["b2"])]
    );
    assert_eq!(home.json("replay --game 2")["turning_point"], Value::Null);
}

#[test]
fn analyze_gives_what_the_few_best_moves_can_expect() {
    let home = Home::new();
    let exact = home.json("analyze --position XOX/OOX/.X.");
    assert_eq!([&exact["expected"], &exact["moves"][0]["expected"]], [0.5, 0.0]);
    for args in ["--variant gomoku h8 i9", "--variant ultimate e5"] {
        let analysis = home.json(&format!("analyze --time 300ms {args}"));
        let moves = analysis["moves"].as_array().unwrap();
        let estimates = Vec::from_iter(moves.iter().filter_map(|it| it["expected"].as_f64()));
        let best = moves.iter().find(|it| it["move"] == analysis["best"][0]).unwrap();
        assert!(estimates.len() >= 4 && estimates.iter().all(|&it| it > 0.0 && it < 1.0));
        assert_eq!(analysis["expected"], estimates.into_iter().fold(0.0, f64::max));
        assert_eq!(analysis["expected"], best["expected"]);
        assert_holds(&home.run(&format!("analyze --time 300ms {args}"), "").out(), "chances");
    }
}
