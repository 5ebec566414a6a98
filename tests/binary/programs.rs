//! What students really hand in, and what they are told of it.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::bots::{bot, each_turn, forfeits, with_bot};
use crate::class::row;
use crate::support::{Home, Printed, assert_holds, has};

pub const NODE: &str = "let lines = [];\n\
    require('readline').createInterface({ input: process.stdin }).on('line', line => {\n\
      lines.push(line);\n\
      if (lines.length === 2 + Number(lines[1])) { console.log(...line.split(' ').map(Number)); lines = []; }\n\
    });\n";
const PYTHON: &str =
    "while True:\n    input()\n    print([input() for _ in range(int(input()))][0], flush=True)\n";

fn complaint(home: &Home, args: &str) -> String {
    home.run(&format!("check-bot {args}"), "").code(1).out()
}

#[test]
fn an_existing_file_is_that_one_program() {
    let home = with_bot(Home::new(), "subs/Ada O'Brien/my bot", &each_turn("echo $r $c"));
    home.run("check-bot \"subs/Ada O'Brien/my bot\"", "").success();
    if has("python3") {
        let home = home
            .with("subs/Ada O'Brien/my bot.py", PYTHON)
            .with("guess.py", PYTHON)
            .with("easy", "");
        home.run("check-bot \"subs/Ada O'Brien/my bot.py\" guess.py easy --after b2", "").success();
    }
}

#[test]
fn a_submissions_script_with_no_hash_bang_line_gets_its_interpreter() {
    if has("python3") {
        let home = Home::new().with("ada/bot.toml", "run = './bot.py'").with("ada/bot.py", PYTHON);
        home.run("check-bot ada --after b2", "").success();
    }
}

#[test]
fn a_file_or_command_is_spelled_as_it_was_typed() {
    let home = Home::new().with("subs/ada", "");
    assert_holds(&complaint(&home, "cmd:pythonx"), "As X: pythonx doesn't exist.");
    assert_holds(&complaint(&home, "subs/ada"), "As X: subs/ada is not executable");
}

#[test]
fn a_command_for_a_shell_is_told_what_to_write() {
    let home = Home::new().with("ada/bot.toml", "build = 'ls *.c'\nrun = './a.out'");
    for player in
        ["'cmd:cd b && python3 bot.py'", "'cmd:A=1 python3 bot.py'", "'cmd:false && ./bot'", "ada"]
    {
        let printed = complaint(&home, player);
        assert_holds(&printed, "there is no shell");
        assert_holds(&printed, "sh -c");
        assert!(!printed.contains("Cd"));
    }
}

#[test]
fn windows_line_ends_in_a_script_are_named() {
    for first_line in ["#!/usr/bin/env python3", "#!/bin/sh"] {
        let home = bot("");
        let home =
            home.with("crlf", format!("{first_line}\r\n")).with("ada/bot.toml", "run = './bot.py'");
        let home = home.with("ada/bot.py", format!("{first_line}\r\n"));
        assert!(home.program("cp").args(["crlf", "bot"]).status().unwrap().success());
        for player in ["./bot", "ada"] {
            assert_holds(&complaint(&home, player), "Windows line end");
        }
    }
}

#[test]
fn a_move_in_colour_is_a_move() {
    bot(&each_turn("printf '\\033[33m%s\\033[39m \\033[33m%s\\033[39m\\n' $r $c"))
        .run("check-bot ./bot", "")
        .success();
    if has("node") {
        Home::new()
            .with("bot.js", NODE)
            .run("check-bot 'cmd:env FORCE_COLOR=1 node bot.js' --after b2", "")
            .success();
    }
}

#[test]
fn a_banner_a_warning_and_a_librarys_numbers_each_get_their_own_diagnosis() {
    for (line, words) in [
        ("pygame 2.5.2 (SDL 2.28.2, Python 3.11.7)", "banner"),
        ("fancylib v1.12.0 loaded", "banner"),
        ("[0.003s][warning][os,container] Duplicate cpuset controllers detected", "warning"),
        ("(np.int64(0), np.int64(0))", "print(int(row), int(col))"),
        ("(0, 0)", "a tuple"),
    ] {
        let printed = complaint(&bot(&each_turn(&format!("echo '{line}'"))), "./bot");
        assert!(printed.contains(words) && !printed.contains("debug text"), "{printed}");
    }
}

#[test]
fn a_bot_that_is_only_slow_is_told_its_time() {
    for seconds in ["0.5", "0.7", "1.5"] {
        let printed = complaint(
            &bot(&each_turn(&format!("sleep {seconds}; echo $r $c"))),
            "./bot --start-time 300ms --after ''",
        );
        assert!(printed.contains("Too slow: it took ") && !printed.contains("flush"), "{printed}");
    }
}

#[test]
fn a_slow_bot_that_reads_ahead_is_not_said_to_hold_its_answer_back() {
    let home = bot("exec 3<&0; cat <&3 >/dev/null & sleep 1.5; echo 0 0");
    assert_holds(&complaint(&home, "./bot --start-time 300ms --after ''"), "Too slow: it took ");
}

#[test]
fn a_referee_and_bots_that_are_stopped_for_a_long_time_have_no_forfeit() {
    let home = bot(&each_turn(
        "if [ -n \"$moved\" ] && [ ! -e stopped ]; then touch stopped; kill -STOP $PPID $$; fi; moved=yes; sleep 0.01; echo $r $c",
    ));
    // For this limit, a turn on a busy machine would be given up after 12.5 s.
    let mut command = home.game("tournament ./bot easy --games 1 --move-time 100ms --json");
    let referee = command.stdout(Stdio::piped()).spawn().unwrap();
    while !home.file("stopped").exists() {
        sleep(Duration::from_millis(10));
    }
    sleep(Duration::from_secs(14));
    let bot = home.read("pids").lines().last().unwrap().parse().unwrap();
    kill_process(Pid::from_raw(bot).unwrap(), Signal::CONT).unwrap();
    kill_process(Pid::from_child(&referee), Signal::CONT).unwrap();
    assert_eq!(
        forfeits(&serde_json::from_slice(&referee.wait_with_output().unwrap().stdout).unwrap()),
        0
    );
}

#[test]
fn a_bot_that_ignores_the_opening_is_counted_everywhere() {
    let home = bot(
        "while read r c; do taken=\"$taken $r$c\"; read n; for _ in $(seq $n); do read _; done\n\
        for cell in 00 01 02 10 11 12 20 21 22; do case $taken in *$cell*) ;; *) break;; esac; done\n\
        taken=\"$taken $cell\"; echo ${cell%?} ${cell#?}; done",
    );
    assert_holds(
        &home.run("check-bot ./bot", "").success().out(),
        "Warning: it ignores an opening",
    );
    let tournament = "tournament ./bot best --games 4 --random-opening 4 --seed 1";
    assert_eq!(row(&home.json(tournament), "./bot")["openings_left"], 4);
    let printed =
        home.run(&format!("{tournament} --csv all.csv --html all.html --log log"), "").out();
    for text in [printed, home.read("all.html"), home.read("log/bot/report.txt")] {
        assert_holds(&text, "left the random opening in 4 games");
    }
    assert!(home.read("all.csv").ends_with(",4\n"));
}

#[test]
fn a_perfect_bot_is_told_that_the_opening_lost_its_games() {
    let home = Home::new();
    let results =
        home.json("tournament Ada=best best --games 20 --random-opening 3 --seed 1 --log log");
    let losses = row(&results, "Ada")["losses"].as_u64().unwrap() as usize;
    assert!(losses > 0);
    assert_eq!(
        home.read("log/Ada/report.txt").matches("The opening lost the game").count(),
        losses
    );
}

#[test]
fn bots_that_never_move_have_no_count_of_mistakes_and_no_draw_between_them() {
    let home = Home::new();
    let results = home.json("tournament random A=./missing B=./missing");
    assert!(row(&results, "A")["mistakes"].is_null() && row(&results, "A")["draws"] == 0);
    let printed = home.run("tournament random A=./missing B=./missing", "").out();
    assert!(printed.lines().any(|line| line.contains(" A ") && line.ends_with(" -")), "{printed}");
    assert_eq!(home.json("tournament A=./missing B=./missing")["match"]["distinct_games"], 0);
}

#[test]
fn long_names_are_told_apart_and_a_name_twice_in_a_roster_is_refused() {
    let long = "Wolfeschlegelsteinhausenbergerdorff";
    let home = Home::new()
        .with("a.toml", "[Ada]\nplayer='easy'\n[Ada]\nplayer='hard'")
        .with("a.csv", "name,player\nAda,easy\nAda,hard");
    let printed =
        home.run(&format!("tournament '{long} Ada=easy' '{long} Ben=easy' best"), "").out();
    assert!(printed.contains(&format!("{long} Ada")) && printed.contains(&format!("{long} Ben")));
    for roster in ["a.toml", "a.csv"] {
        assert_holds(
            &home.run(&format!("tournament --roster {roster}"), "").code(2).err(),
            "is there twice",
        );
    }
}

#[test]
fn the_spreadsheet_is_plain_utf8_and_no_lecturer_is_sent_to_it() {
    let home = Home::new();
    home.json("tournament Zoë=best 李明=random --csv all.csv");
    assert!(home.read("all.csv").starts_with("name,") && home.read("all.csv").contains("\n李明,"));
    assert!(!include_str!("../../docs/class.md").contains("--csv"));
}

#[test]
fn an_engine_skips_an_unknown_word_and_quits_during_a_search() {
    let home = Home::new();
    let mut command = home.game("bot best:24h --protocol st3p");
    let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    let mut answers = BufReader::new(engine.stdout.take().unwrap()).lines();
    // With a day to think, either search would never end.
    let gomoku = format!("move {}7_x7_{} o", "15_/".repeat(7), "/15_".repeat(7));
    writeln!(input, "{gomoku} ponder time ms:100 win-length 5").unwrap();
    assert!(answers.next().unwrap().unwrap().starts_with("best "));
    writeln!(input, "{gomoku} win-length 5\nquit").unwrap();
    assert!(engine.wait().unwrap().success());
}
