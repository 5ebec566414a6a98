//! A student who has only the binary: `new-bot`, `check-bot`, a verdict and a report.

use serde_json::{Value, json};
use tictactoe::game::{Game, Outcome, Position};

use crate::bots::{bot, each_turn, forfeits};
use crate::support::{Home, Printed, assert_holds, has};

fn failed_check(home: &Home, args: &str) -> Value {
    let printed = home.run(&format!("check-bot {args} --json"), "").code(1).out();
    serde_json::from_str::<Value>(&printed).unwrap()["bots"][0].take()
}

#[test]
fn each_starter_plays_at_once_and_obeys_an_opening() {
    for (language, tool) in
        [("python", "python3"), ("Java", "javac"), ("cpp", "g++"), ("rust", "rustc")]
    {
        if !has(tool) {
            continue;
        }
        let home = Home::new();
        assert_holds(
            &home.run(&format!("new-bot 'my bot' --language {language}"), "").success().out(),
            "tictactoe check-bot './my bot'",
        );
        assert_eq!(
            home.json("check-bot 'my bot'")["bots"][0],
            json!({"name": "my bot", "ok": true, "fault": null, "ignores_openings": false})
        );
        let played =
            home.json("tournament 'my bot' random --variant ultimate --games 2 --random-opening 6");
        let rows = played["standings"].as_array().unwrap();
        assert!(forfeits(&played) == 0 && rows.iter().all(|row| row["openings_left"] == 0));
    }
}

#[test]
fn new_bot_overwrites_nothing() {
    let home = Home::new().with("mine/bot.toml", "mine");
    assert_holds(&home.run("new-bot mine", "").code(1).err(), "mine/bot.toml is already there");
    assert_holds(&home.run("new-bot mine --language cs50", "").code(1).err(), "no tictactoe.py");
    assert_eq!(std::fs::read_dir(home.file("mine")).unwrap().count(), 1);
    assert_eq!(home.read("mine/bot.toml"), "mine");
    assert_holds(&home.run("check-bot", "").code(2).err(), "new-bot");
}

#[test]
fn the_cs50_adapter_spares_a_plain_minimax_its_slow_opening() {
    let slow = "import time\nprint('hello')\ndef minimax(board):\n    print(board)\n    \
        free = [(i, j) for i in range(3) for j in range(3) if board[i][j] is None]\n    \
        time.sleep(7 if len(free) == 9 else 0)\n    return free[0]\n";
    if !has("python3") {
        return;
    }
    let home = Home::new().with("ai/tictactoe.py", slow);
    home.run("new-bot ai --language cs50", "").success();
    assert_eq!(home.read("ai/tictactoe.py"), slow);
    let printed = home.run("check-bot ai --after ''", "").success().out();
    assert_holds(&printed, "it plays b2 (1 1)");
    assert_holds(
        &home.run("check-bot ai --after 'b2 a1 c3'", "").success().out(),
        "[['O', None, None], [None, 'X', None], [None, None, 'X']]",
    );
    assert_eq!(forfeits(&home.json("tournament ai easy --games 2")), 0);
}

#[test]
fn the_python_rules_agree_with_ours() {
    if !has("python3") {
        return;
    }
    let script = "import sys\nfrom rules import Board\nfor line in sys.stdin:\n    \
        variant, *cells = line.split()\n    \
        moves = [(int(c[1]) - 1, ord(c[0]) - 97) for c in cells]\n    \
        board = Board.after(moves, variant == 'ultimate')\n    \
        assert all(board.mark_at(move) == 'XO'[n % 2] for n, move in enumerate(moves))\n    \
        print(board.turn, board.winner, board.is_over, *(chr(97 + c) + str(r + 1) for r, c in sorted(board.legal())))\n";
    let home = Home::new().with("rules/compare.py", script);
    home.run("new-bot rules", "").success();
    let choose = tictactoe::internals::player("random");
    let (mut asked, mut expected) = (String::new(), String::new());
    for (variant, seed) in
        ["classic", "ultimate"].into_iter().flat_map(|it| (0..60).map(move |seed| (it, seed)))
    {
        let mut game = Game::new(variant.parse().unwrap());
        while let Some(cell) = choose(&game, seed) {
            game.play(cell).unwrap();
            let board = game.position();
            let winner = board
                .outcome()
                .and_then(Outcome::winner)
                .map_or("None".into(), |it| it.to_string());
            let is_over = if board.outcome().is_some() { "True" } else { "False" };
            let named =
                |cells: &[_]| cells.iter().map(|cell| format!(" {cell}")).collect::<String>();
            asked += &format!("{variant}{}\n", named(game.moves()));
            expected += &format!(
                "{} {winner} {is_over}{}\n",
                board.turn(),
                named(&Vec::from_iter(board.legal_moves()))
            );
        }
    }
    let mut python = assert_cmd::Command::from_std(home.program("python3"));
    python.arg("rules/compare.py").write_stdin(asked).assert().success().stdout(expected);
}

/// Our own perfect player, with a seed, but for one answer to the opponent's moves so far.
pub fn planted_script(moves_heard: &str, answer: &str) -> String {
    format!(
        "mkfifo in$$ out$$; \"$GAME\" bot best --seed 1 <in$$ >out$$ & exec 3>in$$ 4<out$$; rm in$$ out$$\n\
         while read last; do read n; list=; for _ in $(seq $n); do read cell; list=\"$list$cell\\n\"; done\n\
         heard=\"$heard$last,\"; [ \"$heard\" = '{moves_heard}' ] && [ $n -gt 1 ] && n=1 list='{answer}\\n'\n\
         printf \"%s\\n$n\\n$list\" \"$last\" >&3; read move <&4; echo $move; done"
    )
}

#[test]
fn perfect_finds_one_planted_losing_reply_and_shows_the_shortest_game() {
    // After X's b3, the corner a1 loses.
    let home = bot(&planted_script("2 1,", "0 0"));
    home.run("check-bot ./bot", "").success();
    let found = failed_check(&home, "./bot --perfect");
    assert_eq!([&found["can_lose"], &found["misses_wins"], &found["sample"]], [true, false, false]);
    let example =
        Vec::from_iter(found["example"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()));
    assert_eq!((&example[..2], example.len()), (&["b3", "a1"][..], 7));
    assert_eq!(home.json(&format!("analyze {}", example.join(" ")))["result"], "X");
}

#[test]
fn perfect_proves_a_perfect_bot_and_only_samples_one_with_chance() {
    let home = Home::new();
    let game = crate::support::BINARY;
    let proved = home
        .run(&format!("check-bot \"cmd:'{game}' bot best --seed 1\" --perfect"), "")
        .success()
        .out();
    assert_holds(&proved, "Every line was played");
    assert_holds(&proved, "It never loses, and it takes every win.");
    assert_holds(
        &home.run("check-bot best --perfect", "").success().out(),
        "these 1000 games are a sample and no proof",
    );
    let shown = home.run("check-bot random --perfect", "").code(1).out();
    assert_holds(&shown, "It can lose, and it can let a win go.");
    assert_holds(&shown, "in the place of --perfect");
    home.run("check-bot best --perfect --variant 4x4", "").code(2);
}

#[test]
fn perfect_does_not_ask_for_a_slow_move_in_every_line() {
    let home = bot(&each_turn("[ $all = 9 ] && echo >>asked && sleep 0.35; echo $r $c")
        .replace("read n;", "read n; all=$n;"));
    let printed = home.run("check-bot ./bot --perfect", "").code(1).out();
    assert_holds(&printed, "Every line was played");
    assert!(home.read("asked").lines().count() < 20);
}

#[test]
fn after_shows_the_move_with_its_name_its_stderr_and_the_engines_view() {
    let home = bot(&each_turn("echo pondering >&2; echo $r $c"));
    let printed = home.run("check-bot ./bot --after '1. a1 b1 2. a2'", "").success().out();
    for words in
        ["it plays c3 (2 2), and takes ", "pondering", "X can force a win", "c3 (2 2), loses in"]
    {
        assert_holds(&printed, words);
    }
    assert_eq!(home.json("check-bot ./bot --after b2")["bots"][0]["move"], "c3");
    assert_holds(&home.run("check-bot ./bot --after 'a1 a1'", "").code(2).err(), "move 2");
    assert_holds(&home.run("check-bot ./bot --after '1 4 2 5 3'", "").code(2).err(), "is over");

    let wilful = bot(&each_turn("echo 1 1"));
    assert_eq!(failed_check(&wilful, "./bot --after 'a1 c3'")["move"], Value::Null);
    assert_holds(
        &wilful.run("check-bot ./bot --after 'a1 c3'", "").out(),
        "offered only a1 (0 0), and played b2 (1 1)",
    );
    let refused = wilful.run("check-bot ./bot", "").code(1).out();
    assert_holds(&refused, "It answered \"1 1\" (b2), but");
    assert_holds(&refused, "got   1 1 (b2)");
}

#[test]
fn two_entries_get_a_verdict_that_repeated_games_do_not_narrow() {
    let home = bot(&each_turn("echo $r $c"));
    let rival = "'cmd:sh bot.sh'";
    let verdict =
        |games| home.json(&format!("tournament ./bot {rival} --games {games}"))["match"].take();
    assert_eq!(verdict(2), verdict(20));
    assert_eq!(verdict(20)["distinct_games"], 2);
    let repeated = home.run(&format!("tournament ./bot {rival}"), "").success().out();
    assert_holds(&repeated, "Of 10 games, 8 repeated an earlier one");
    assert_holds(&repeated, "play more with --random-opening 2");

    let clear = home.json("tournament random best --games 40 --seed 1");
    assert!(
        clear["match"]["elo"].as_f64().unwrap() < -200.0
            && clear["match"]["superiority"].as_f64().unwrap() < 0.01
    );
    assert_holds(
        &home.run("tournament random best --games 40 --seed 1", "").out(),
        "no need to play more",
    );
    assert_holds(
        &home.run("tournament random easy --games 6 --seed 2", "").out(),
        "That may be luck",
    );
    assert!(home.json("tournament random easy best").get("match").is_none());
}

#[test]
fn a_report_gives_times_and_the_deciding_move_of_three_games_in_any_variant() {
    let home = bot(&each_turn("sleep 0.02; echo $r $c"));
    let tournament = "tournament ./bot medium --variant 7x6k4 --games 6 --seed 1 --jobs 1 --random-opening 1 --move-time 3s";
    home.json(&format!("{tournament} --log one"));
    let report = home.read("one/bot/report.txt");
    assert_holds(&report, " ms at most. The limit is 3s.");
    assert_eq!(report.matches("Deciding move: ").count(), 3, "{report}");
    home.json(&format!("{tournament} --log two"));
    let losses = |report: &str| report.split_once("Games lost").unwrap().1.to_owned();
    assert_eq!(losses(&home.read("two/bot/report.txt")), losses(&report));
}
