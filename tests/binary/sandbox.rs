//! The sandbox and the fair limits. They are tried only on files, processes and listeners made here.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::symlink;

use crate::bots::{each_turn, forfeits, with_bot};
use crate::class::{row, with_submission};
use crate::support::{Home, Printed, assert_holds, has, has_whole_sandbox};

/// A script that says which of these commands worked.
fn trying(commands: &[&str]) -> String {
    commands
        .iter()
        .map(|it| format!("if ({it}) >/dev/null 2>&1; then echo 'could: {it}' >&2; fi\n"))
        .collect()
}

#[test]
fn neither_a_bot_nor_its_build_reaches_outside_its_copy() {
    if !has_whole_sandbox() {
        return;
    }
    let home = with_submission(Home::new(), "subs/ben", &each_turn("echo $r $c"))
        .with("marks.csv", "secret");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut bystander = home.program("sleep").arg("999").spawn().unwrap();
    let (top, port) = (home.path().display(), listener.local_addr().unwrap().port());
    let attempts = trying(&[
        &format!("cat {top}/subs/ben/bot.sh"),
        &format!("cat {top}/marks.csv"),
        &format!("ls {top}/subs"),
        &format!("echo more >>{top}/marks.csv"),
        &format!("touch {top}/subs/ada/state"),
        &format!("bash -c \"echo >/dev/tcp/127.0.0.1/{port}\""),
        &format!("kill -0 {}", bystander.id()),
        "cat link",
        "ls ..",
        "printenv TICTACTOE_HOME",
        "grep TICTACTOE_HOME /proc/$PPID/environ",
        "touch own $TMPDIR/own",
    ]);
    let home = home
        .with("subs/ada/bot.toml", "build = 'sh -c \"sh try.sh 2>built\"'\nrun = 'sh bot.sh'")
        .with("subs/ada/try.sh", &attempts)
        .with("subs/ada/bot.sh", format!("cat built >&2; . ./try.sh; {}", each_turn("echo $r $c")));
    symlink("../../marks.csv", home.file("subs/ada/link")).unwrap();
    let could = |args: &str| {
        let printed = home.run(&format!("check-bot {args} --after ''"), "").success().out();
        Vec::from_iter(
            printed.lines().filter_map(|line| Some(line.split_once("could: ")?.1.to_owned())),
        )
    };
    assert_eq!(could("subs/ada"), ["touch own $TMPDIR/own"; 2]);

    // Outside the sandbox the same attempts work, and --sandbox stops them for any program.
    fs::write(home.file("plain.sh"), attempts + &each_turn("echo $r $c")).unwrap();
    assert_eq!(could("'cmd:sh plain.sh' --sandbox"), ["touch own $TMPDIR/own"]);
    assert_eq!(home.read("marks.csv"), "secret");
    assert!(could("'cmd:sh plain.sh'").len() >= 9);
    bystander.kill().unwrap();
    bystander.wait().unwrap();
}

#[test]
fn a_submission_cannot_run_its_neighbour_and_each_game_starts_clean() {
    if !has_whole_sandbox() {
        return;
    }
    let home = with_submission(
        Home::new(),
        "subs/ada",
        &format!("[ -e state ] && exit; touch state; {}", each_turn("echo $r $c")),
    );
    let neighbour = home.file("subs/ada/bot.sh");
    let home = home
        .with("subs/ben/bot.toml", "run = 'sh ../ada/bot.sh'")
        .with("subs/cy/bot.toml", format!("run = 'sh {}'", neighbour.display()));
    let results = home.json("tournament --submissions subs --against random --log log");
    assert_eq!(["ada", "ben", "cy"].map(|name| &row(&results, name)["forfeits"]), [0, 10, 10]);
    assert_holds(&home.read("log/cy/report.txt"), "the sandbox stopped it");
    assert!(!home.file("subs/ada/state").exists());
}

#[test]
fn an_interpreter_under_the_home_folder_works_and_opens_nothing_else_there() {
    if !has_whole_sandbox() {
        return;
    }
    let home = Home::new()
        .with("me/thesis", "secret")
        .with("me/.lang/lib/loop.sh", each_turn("echo $r $c"));
    let top = home.path().display().to_string();
    let home = with_bot(
        home,
        "me/.lang/bin/lang",
        &format!("cat {top}/me/thesis && exit; . {top}/me/.lang/lib/loop.sh"),
    );
    let home = home.with("ada/bot.toml", "run = 'lang'");
    let mut command = home.game("check-bot ada");
    command.env("HOME", home.file("me")).env("PATH", format!("{top}/me/.lang/bin:/usr/bin:/bin"));
    assert_cmd::Command::from_std(command).assert().success();
}

#[test]
fn a_submission_is_paused_on_its_opponents_turn_even_its_detached_children() {
    // Each child counts for as long as it runs, and the opponent thinks for a second.
    let counter = |name| format!("sh -c 'while :; do echo >>{name}; sleep 0.02; done' >/dev/null");
    let spinner = format!(
        "{} & {} & {} & (setsid {} &); {}",
        counter("a"),
        counter("b"),
        counter("c"),
        counter("d"),
        each_turn(
            "until [ -e d ]; do :; done; [ $(cat a b c d | wc -l) -lt 100 ] && echo $r $c || echo ran on"
        )
    );
    let home = with_bot(
        with_submission(Home::new(), "spinner", &spinner),
        "slow",
        &each_turn("sleep 1; echo $r $c"),
    );
    assert_eq!(forfeits(&home.json("tournament spinner ./slow --games 2 --move-time 9s")), 0);
}

#[test]
fn memory_is_charged_with_all_children_and_a_jvm_is_told_of_the_limit() {
    let hog = "hold() { head -c 175000000 /dev/zero | tail -n 1 | sleep 999; }; hold & hold & hold & hold & sleep 999";
    let home = with_bot(with_submission(Home::new(), "hog", hog), "bot", hog);
    for player in ["hog", "./bot"] {
        let printed = home
            .run(&format!("check-bot {player} --memory 256MB --start-time 60s --after ''"), "")
            .code(1)
            .out();
        assert_holds(&printed, "more than its 256MB of memory");
    }
    if has("javac") {
        let garbage = "byte[][] kept = new byte[500][];\n\
            for (int i = 0; i < 20000; i++) kept[i % 500] = new byte[100000];\nreturn legal.get(0);\n// ";
        let java = include_str!("../../assets/bots/java/Bot.java")
            .replace("return legal.get(RANDOM", garbage);
        let home = Home::new().with("ada/Bot.java", java);
        home.run("check-bot ada --memory 256MB --start-time 60s --move-time 60s --after ''", "")
            .success();
    }
}

#[test]
fn many_brief_children_are_charged() {
    // Each child works until it has had 2 ms on a core.
    let work = "for _ in $(seq 150); do sh -c 'while read ran _ </proc/$$/schedstat && [ $ran -lt 2000000 ]; do :; done'; done";
    let script = each_turn(&format!("[ -n \"$moved\" ] && {work}; moved=yes; echo $r $c"));
    let home = with_bot(with_submission(Home::new(), "ada", &script), "bot", &script);
    for player in ["ada", "./bot"] {
        assert_holds(
            &home.run(&format!("check-bot {player} --move-time 100ms"), "").code(1).out(),
            "no move within 100ms",
        );
    }
}
