//! The commands that the manual shows.

mod support;

use std::{env, fs};

use support::{Home, Printed, assert_holds};

fn pages() -> Vec<(String, String)> {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let paths = fs::read_dir(root.join("docs"))
        .unwrap()
        .flatten()
        .map(|page| page.path())
        .chain([root.join("README.md")]);
    paths
        .map(|path| {
            (
                path.file_name().unwrap().to_str().unwrap().to_owned(),
                fs::read_to_string(path).unwrap(),
            )
        })
        .collect()
}

/// Each `console` block is run, and its output compared.
#[test]
fn transcripts_are_true() {
    let starter = include_str!("../assets/bots/python/bot.py");
    let mut home = Home::new()
        .with("chatty/bot.py", starter.replace(", file=sys.stderr", ""))
        .with("class.csv", "name,student number\nAda,1001\nBen,1002\n");
    for folder in ["handed-in/ada", "handed-in/ben"] {
        home = home.with(&format!("{folder}/bot.py"), starter);
    }
    for folder in ["chatty", "handed-in/ada", "handed-in/ben"] {
        home = home
            .with(&format!("{folder}/rules.py"), include_str!("../assets/bots/python/rules.py"));
    }
    // Without the sandbox, each of these commands prints a warning or is refused.
    let can_run_bots = support::has("python3") && support::has_sandbox();
    for (name, text) in pages() {
        if can_run_bots || !["bots.md", "class.md"].contains(&name.as_str()) {
            home = home.with(&name, text);
        }
    }
    env::set_current_dir(home.path()).unwrap();
    trycmd::TestCases::new()
        .register_bin("tictactoe", std::path::Path::new(support::BINARY))
        .env("TICTACTOE_HOME", home.path().to_str().unwrap())
        .env("LC_ALL", "C.UTF-8")
        .case("*.md")
        .run();
}

/// Each is run for real, until it ends or asks for a person or a terminal.
#[test]
fn every_other_command_is_accepted() {
    let games = include_str!("fixtures/games-1.pgn");
    let saved = include_str!("fixtures/saved-2.json");
    let help = Home::new().run("--help", "").success().out();
    let pages = pages();
    let quoted = pages.iter().flat_map(|(_, text)| text.split(['`', '\n']));
    let examples = help.lines().filter_map(|line| line.strip_prefix("  ")?.split("  ").next());
    let commands: Vec<&str> =
        quoted.chain(examples).filter_map(|command| command.strip_prefix("tictactoe ")).collect();
    assert!(commands.len() > 20);
    // These need the files of the transcripts, which run their like.
    for command in commands
        .iter()
        .filter(|it| !it.contains("-o mybot") && !it.contains("handed-in") && **it != "mark")
    {
        let home =
            Home::new().with("games.pgn", games).with("FILE", games).with("saved.json", saved);
        let mut command = command.split(['#', '>', '|']).next().unwrap().to_owned();
        // These would reach beyond loopback, so they are only read.
        if command.starts_with("host") || command.starts_with("join") {
            command += " --help";
        }
        let run = home.run(&command, "");
        let stopped_for = |what| run.err().contains(what);
        let is_waiting =
            stopped_for("the input ended") || stopped_for("needs a full-screen terminal");
        assert!(run.get_output().status.success() || is_waiting, "{command}: {}", run.err());
    }
}

#[test]
fn the_program_documents_itself() {
    let home = Home::new();
    assert_holds(&home.run("--version", "").success().out(), env!("CARGO_PKG_VERSION"));
    assert_holds(&home.run("completions bash", "").success().out(), "--random-opening");
    let page = home.run("man", "").success().out();
    [".TH tictactoe 1", "Swap sides", "TICTACTOE TOURNAMENT", "EXIT STATUS"]
        .iter()
        .for_each(|words| assert_holds(&page, words));
}
