//! Submissions as students really write them, and toolchains as lecturers really have them.

use crate::bots::each_turn;
#[cfg(target_os = "linux")]
use crate::bots::{forfeits, with_bot};
use crate::class::with_submission;
use crate::support::{Home, Printed, assert_holds, has};

const JAVA: &str = include_str!("../../assets/bots/java/Bot.java");
const CPP: &str = include_str!("../../assets/bots/cpp/bot.cpp");
const RUST: &str = include_str!("../../assets/bots/rust/bot.rs");
const PYTHON: &str = include_str!("../../assets/bots/python/bot.py");
const RULES: (&str, &str) = ("rules.py", include_str!("../../assets/bots/python/rules.py"));

fn ada(files: &[(&str, &str)]) -> Home {
    files.iter().fold(Home::new(), |home, (name, text)| home.with(&format!("ada/{name}"), text))
}

#[track_caller]
fn assert_plays(tool: &str, files: &[(&str, &str)]) {
    if has(tool) {
        ada(files)
            .run("check-bot ada --after 'b2 a1 c3' --start-time 30s --move-time 30s", "")
            .success();
    }
}

/// The starter, with this at the start of its `choose`.
fn python_that(does: &str) -> String {
    PYTHON.replace("    print(f\"{len(moves)}", &format!("    {does}\n    print(f\"{{len(moves)}}"))
}

#[test]
fn java_plays_with_helpers_resources_and_temporary_files() {
    let start = "public static void main(String[] args) throws Exception {\n\
        Helper.help(); java.io.File.createTempFile(\"book\", \".tmp\");\n\
        Bot.class.getResourceAsStream(\"/book.txt\").read();\n\
        new java.io.FileReader(\"src/main/resources/book.txt\").read();";
    let bot = JAVA
        .replace("public static void main(String[] args) {", start)
        .replace("    static final class Cell", "class Inner {}\nstatic final class Cell");
    let helper = "class Helper { static void help() {} public static void main(String[] a) {} }";
    let book = ("src/main/resources/book.txt", "b2");
    assert_plays(
        "javac",
        &[("src/main/java/Bot.java", &bot), ("src/main/java/Helper.java", helper), book],
    );
}

#[test]
fn a_compact_java_file_plays_or_the_computer_is_blamed() {
    let compact = "void main() { var in = new java.util.Scanner(System.in); in.nextLine(); in.nextLine();\n\
        System.out.println(in.nextLine()); }";
    if has("javac") {
        let printed = ada(&[("Bot.java", compact)]).run("check-bot ada --after ''", "").out();
        assert!(
            printed.contains("it plays a1") || printed.contains("compiler is too old"),
            "{printed}"
        );
    }
}

#[test]
fn cpp_plays_from_src_and_include_with_its_makefile_or_without() {
    let main = format!("#include <game/depth.h>\n{CPP}\nint unused = depth();");
    let header = ("include/game/depth.h", "int depth();");
    let sources = [("src/main.cpp", &*main), header];
    assert_plays(
        "g++",
        &[&sources[..], &[("src/depth.cpp", "int depth() { return 1; }")]].concat(),
    );
    let makefile = "bin/bot: src/main.o src/depth.o\n\tmkdir -p bin\n\tg++ $^ -o $@\n\tchmod +x $@\n\ttouch done\n\
        CXXFLAGS = -Iinclude -DDEPTH=3\n";
    let made = [
        ("src/depth.cpp", "int depth() { return DEPTH; }"),
        ("Makefile", makefile),
        ("bin/bot", "stale"),
    ];
    if cfg!(target_os = "linux") && has("make") {
        assert_plays("g++", &[&sources[..], &made].concat());
    }
}

#[test]
fn rust_plays_in_the_edition_that_its_manifest_gives_and_with_its_library() {
    let manifest = "[package]\nname = 'my-bot'\nedition = '2024'";
    let library = "pub fn two(it: Option<u8>) -> bool { if let Some(n) = it && n == 2 { true } else { false } }";
    let main = format!("{RUST}\npub use my_bot::two;");
    assert_plays(
        "rustc",
        &[("Cargo.toml", manifest), ("src/lib.rs", library), ("src/main.rs", &main)],
    );
}

#[test]
fn python_plays_with_a_pool_of_processes() {
    for pool in [
        "import multiprocessing as m\n    with m.Pool() as pool: assert pool.map(abs, [-1, -2]) == [1, 2]",
        "import multiprocessing as m\n    with m.get_context('spawn').Pool(2) as pool: pool.map(abs, [-1])",
        "import multiprocessing as m\n    with m.Value('i', 1).get_lock(): pass",
        "import concurrent.futures as f\n    with f.ProcessPoolExecutor() as pool: list(pool.map(abs, [-1]))",
    ] {
        assert_plays("python3", &[("bot.py", &python_that(pool)), RULES]);
        // As before Linux 6.12.
        let toml = ("bot.toml", "run = 'env TICTACTOE_NO_SIGNALS=1 python3 bot.py'");
        assert_plays("python3", &[("bot.py", &python_that(pool)), RULES, toml]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_bot_survives_its_own_use_of_timeout() {
    let home =
        with_submission(Home::new(), "ada", &each_turn("timeout 0.01 sleep 0.1; echo $r $c"));
    home.run("check-bot ada --after b2", "").success();
}

#[test]
fn no_zero_rests_on_a_guess_or_on_what_the_computer_lacks() {
    if !["python3", "gcc", "javac"].into_iter().all(has) {
        return;
    }
    let files = [
        ("a/bot.c", "#include <gsl/absent.h>\nint main() {}"),
        ("b/main.rs", "use rand::Rng; fn main() {}"),
        (
            "c/Bot.java",
            "import com.absent.Json; class Bot { public static void main(String[] a) {} }",
        ),
        ("d/Di_Bot.java", JAVA),
        ("e/bot.toml", "run = 'sh -c absent'"),
        ("f/bot.py", PYTHON),
        ("f/Rules.py", RULES.1),
        ("g/bot.py", "input(); 1 / 0"),
        ("g/agent.py", "input()"),
        ("h/bot.py.txt", PYTHON),
        (
            "i/Bot.java",
            "import java.util.*; class Bot { public static void main(String[] a) { List.newer(); } }",
        ),
        ("y/bot.py", PYTHON),
        ("z/bot.py", "1 / 0"),
        ("z/rules.py", RULES.1),
    ];
    let printed = ada(&files).run("mark ada --out out --json", "").code(1).out();
    let marks: serde_json::Value = serde_json::from_str(&printed).unwrap();
    for student in marks["students"].as_array().unwrap() {
        let is_own_fault = student["name"] == "y" || student["name"] == "z";
        assert_eq!(student["status"], if is_own_fault { "failed" } else { "unclear" }, "{student}");
    }
}

#[test]
fn a_bot_for_codingame_or_for_cs50_needs_no_adapter() {
    assert_plays("node", &[("main.js", include_str!("../../assets/bots/javascript/bot.js"))]);
    let minimax = "def minimax(board):\n    return next((i, j) for i in range(3) for j in range(3) if not board[i][j])";
    assert_plays(
        "python3",
        &[("tictactoe.py", minimax), ("runner.py", "import pygame\nimport tictactoe as ttt")],
    );
}

#[test]
fn a_crash_is_told_in_the_programs_own_words_and_with_no_wrong_cause() {
    let late = python_that("[][0] if len(moves) > 6 else 0");
    for (tool, files, error, cause) in [
        ("node", &[("index.js", "null.foo()")][..], "answered: TypeError: Cannot read", None),
        ("python3", &[("bot.py", &late), RULES], "answered: IndexError: list index", None),
        (
            "python3",
            &[("bot.py", "import torchy")],
            "No module named 'torchy'",
            Some("torchy is not installed"),
        ),
    ] {
        if has(tool) {
            let printed = ada(files).run("check-bot ada --variant ultimate", "").code(1).out();
            assert_holds(&printed, error);
            assert_eq!(printed.contains("Likely cause"), cause.is_some(), "{printed}");
            assert_holds(&printed, cause.unwrap_or_default());
        }
    }
}

#[test]
fn a_bot_toml_gets_no_more_time_in_checking_than_in_marking() {
    let home = with_submission(
        Home::new(),
        "in/ada",
        &each_turn("[ -n \"$m\" ] && sleep 60; m=1; echo $r $c"),
    )
    .with("in/ada/bot.toml", "run = 'sh bot.sh'\nmove-time = '100s'");
    let printed = home.run("check-bot in/ada --after 'a1 b2'", "").code(1).out();
    assert_holds(&printed, "no move within 1s");
    assert_holds(&printed, "--move-time 100s");
    let marks = home.json("mark in --out out --within 100 --against random");
    assert_holds(marks["students"][0]["note"].as_str().unwrap(), "no move within 1s");
}

#[cfg(target_os = "linux")]
#[test]
fn java_plays_behind_a_version_managers_shim() {
    if !has("javac") {
        return;
    }
    let mut home = ada(&[("Bot.java", JAVA)]);
    for tool in ["java", "javac"] {
        let real = which::which(tool).unwrap();
        let shim = format!(
            "cat {0}/version >/dev/null && exec {1} \"$@\"",
            home.path().display(),
            real.display()
        );
        home = with_bot(home, &format!("shims/{tool}"), &shim);
    }
    let home = home.with("version", "17");
    let mut command = home.game("check-bot ada --after b2 --start-time 30s");
    command.env("PATH", format!("{}/shims:/usr/bin:/bin", home.path().display()));
    assert_cmd::Command::from_std(command).assert().success();
}

/// Java 8 refuses `-Xlog` and a missing folder for its classes, and keeps its runtime in `jre`.
/// conda-forge's Node reads a file of settings under its prefix.
#[cfg(target_os = "linux")]
#[test]
fn a_toolchain_gets_what_java_8_and_conda_forges_node_need() {
    let home = ada(&[("Bot.java", JAVA)]).with("ben/bot.js", "");
    let tools = home.file("tools").display().to_string();
    let plays = each_turn("echo $r $c");
    let java = format!(
        "case $* in *showSettings*) echo '    java.home = {tools}/jre' >&2; exit; esac\n\
         case $JAVA_TOOL_OPTIONS in *-Xlog*) exit 1; esac; cat {tools}/jre/rt.jar && {plays}"
    );
    let home = with_bot(home.with("tools/jre/rt.jar", ""), "tools/bin/java", &java);
    let home = with_bot(home, "tools/bin/javac", "test -d .built");
    let node = format!("[ $1 = -p ] && exit; cat {tools}/ssl/openssl.cnf && {plays}");
    let home = with_bot(home.with("tools/ssl/openssl.cnf", ""), "tools/bin/node", &node);
    let mut command = home.game("check-bot ada ben --after b2");
    command.env("PATH", format!("{tools}/bin:/usr/bin:/bin"));
    assert_cmd::Command::from_std(command).assert().success();
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_forked_processes_share_is_counted_once() {
    let forks = "import os, time\n    table = b'x' * 260_000_000\n    \
        for _ in range(3):\n        if not os.fork(): time.sleep(60)\n    time.sleep(0.5)";
    assert_plays("python3", &[("bot.py", &python_that(forks)), RULES]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_detached_helper_outlives_the_games_beside_its_own() {
    let script = format!(
        "(setsid sh -c 'echo $$ >helper'$$'; exec sleep 60' &); until [ -s helper$$ ]; do sleep 0.01; done; {}",
        each_turn(
            "sleep 0.0$(($$ % 9)); grep -q 'State:.[^Z]' /proc/$(cat helper$$)/status && echo $r $c || exit"
        )
    );
    let home = with_submission(with_bot(Home::new(), "bot", &script), "ada", &script);
    assert_eq!(forfeits(&home.json("tournament ./bot ada easy --games 6 --jobs 2")), 0);
}
