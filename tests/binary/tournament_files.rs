//! A tournament loses nothing: neither a file that is in its way, nor its standings.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::Path;

use serde_json::Value;

use crate::bots::{bot, each_turn, forfeits, with_bot};
use crate::support::{Home, Printed, assert_holds};

const RELEASE_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/tournament-1");

/// The text of each file under a folder, by its path from there.
fn files_in(folder: impl AsRef<Path>) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for found in fs::read_dir(folder).unwrap().flatten() {
        let name = found.file_name().into_string().unwrap();
        if found.path().is_dir() {
            for (path, text) in files_in(found.path()) {
                files.insert(format!("{name}/{path}"), text);
            }
        } else {
            files.insert(name, fs::read_to_string(found.path()).unwrap_or_default());
        }
    }
    files
}

#[test]
fn a_tournament_that_release_1_left_half_done_resumes_to_its_standings() {
    let fixture = files_in(RELEASE_1);
    let home = fixture.iter().fold(Home::new(), |home, (name, text)| home.with(name, text));
    let run = home.run(
        "tournament --roster roster.toml --games 4 --random-opening 1 --jobs 1 \
         --pgn all.pgn --log log --resume --json",
        "",
    );
    let run = run.success();
    // That release wrote no manifest, so each file of games is kept beside the new one.
    let notices = run.err();
    let (kept, others): (Vec<_>, Vec<_>) =
        notices.lines().partition(|it| it.contains("games.kept-1"));
    assert_eq!(others, ["tictactoe: Cy forfeits all its games: ./missing doesn't exist"]);
    assert_eq!(
        (kept.len(), &home.read("log/Ben/games.kept-1.pgn")),
        (4, &fixture["log/Ben/games.pgn"])
    );
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    // Rows have gained a field, and Cy, who never moved, is no longer said to have made no mistake.
    let mut standings = json(&fixture["standings.json"]);
    for row in standings["standings"].as_array_mut().unwrap() {
        row["openings_left"] = 0.into();
    }
    standings["standings"][3]["mistakes"] = Value::Null;
    assert_eq!(json(&run.out()), standings);
    let report = home.read("log/Ben/report.txt");
    let (before, rest) = report.split_once("Thinking time\n").unwrap();
    assert_eq!(before.to_owned() + rest.split_once("\n\n").unwrap().1, fixture["ben-report.txt"]);
    let no_mistakes = "Moves that threw away a win or a draw: 0.\n\n";
    assert_eq!(home.read("log/Cy/report.txt"), fixture["cy-report.txt"].replace(no_mistakes, ""));
    for kept in ["log/Ben/forfeit-1.txt", "log/Ben/forfeit-7.txt"] {
        assert_eq!(home.read(kept), fixture[kept]);
    }
    let (whole_games, _) = fixture["all.pgn"].rsplit_once("[Event").unwrap();
    assert!(home.read("all.pgn").starts_with(whole_games));
    assert_eq!(home.read("all.pgn").matches("[Event").count(), 24);
}

#[test]
fn whatever_is_in_the_way_of_the_log_is_kept_under_another_name() {
    let chess = "[Event \"Tournament of the club\"]\n\n1. e4 e5 2. Nf3 1-0\n";
    let home = Home::new()
        .with("subs/easy/games.pgn", chess)
        .with("subs/easy/report.txt", "my report")
        .with("subs/easy/forfeit-3.txt", "my forfeit")
        .with("subs/easy/forfeit-notes.txt", "my notes")
        .with("subs/hard", "a file")
        .with("subs/best/report.txt/inside", "in a folder")
        .with("thesis", "my thesis");
    symlink("../../thesis", home.file("subs/best/games.pgn")).unwrap();
    symlink("../../nowhere", home.file("subs/best/forfeit-trial.txt")).unwrap();
    let notices = home.run("tournament easy hard best --log subs", "").success().err();
    for (kept, content) in [
        ("easy/games.kept-1.pgn", chess),
        ("easy/report.kept-1.txt", "my report"),
        ("easy/forfeit-3.kept-1.txt", "my forfeit"),
        ("easy/forfeit-notes.txt", "my notes"),
        ("hard.kept-1", "a file"),
        ("best/report.kept-1.txt/inside", "in a folder"),
        ("best/games.kept-1.pgn", "my thesis"),
    ] {
        assert_eq!(home.read(&format!("subs/{kept}")), content, "{kept}");
    }
    assert_holds(&notices, "subs/easy/games.pgn was in the way, and is kept as games.kept-1.pgn");
    assert_eq!(notices.lines().count(), 7);
    assert!(!home.file("nowhere").exists());
    for entry in ["easy", "hard", "best"] {
        assert_eq!(home.read(&format!("subs/{entry}/games.pgn")).matches("[Event").count(), 20);
    }
}

#[test]
fn the_same_tournament_replaces_its_log_and_any_other_keeps_it() {
    let home = bot(&each_turn("echo $r $c; exit"));
    let run = |args: &str| {
        let tournament = format!("tournament ./bot ./missing --games 2 --jobs 1 --log log {args}");
        home.run(&tournament, "").success().err()
    };
    run("easy --seed 1");
    let names = Vec::from_iter(files_in(home.file("log")).into_keys());
    for args in ["easy --seed 1 --pgn all.pgn", "easy --pgn all.pgn --resume", "easy --seed 1"] {
        assert!(!run(args).contains("kept"));
        assert_eq!(Vec::from_iter(files_in(home.file("log")).into_keys()), names);
    }

    for other in ["easy --seed 2", "hard --seed 2", "hard --seed 2 --random-opening 1"] {
        let before = files_in(home.file("log/bot"));
        assert_holds(&run(other), "kept");
        let kept = files_in(home.file("log/bot"));
        for text in before.values() {
            assert!(kept.iter().any(|(name, same)| name.contains("kept") && same == text));
        }
    }
}

#[test]
fn notes_that_someone_added_to_the_log_are_kept() {
    let home = bot(&each_turn("echo $r $c; exit"));
    let tournament = "tournament easy ./bot --games 2 --seed 1 --log log";
    home.json(tournament);
    for name in ["games.pgn", "report.txt", "forfeit-1.txt"] {
        let path = format!("log/bot/{name}");
        fs::write(home.file(&path), home.read(&path) + "{Well done}\n").unwrap();
    }
    assert_eq!(home.run(tournament, "").success().err().lines().count(), 3);
    let files = files_in(home.file("log/bot"));
    assert_eq!(files.values().filter(|text| text.contains("Well done")).count(), 3);
}

#[test]
fn a_file_that_a_program_makes_in_its_log_folder_is_kept() {
    let home = bot(&format!("echo mine >log/bot/report.txt; {}", each_turn("echo $r $c")));
    home.json("tournament easy ./bot --games 1 --log log");
    assert_eq!(home.read("log/bot/report.kept-1.txt"), "mine\n");
}

#[test]
fn a_tournament_stopped_before_a_programs_first_game_leaves_no_copy_of_its_trial() {
    let home = Home::new();
    let tournament = "tournament easy ./missing --seed 1 --log log";
    home.json(tournament);
    fs::remove_file(home.file("log/missing/report.txt")).unwrap();
    fs::write(home.file("log/missing/games.pgn"), "").unwrap();
    assert!(!home.run(tournament, "").success().err().contains("kept"));
}

#[test]
fn a_file_that_the_tournament_uses_is_refused_where_it_would_be_written_over() {
    let home = bot("").with("out/easy/report.txt", "[Ada]\nplayer = 'best'");
    symlink("out", home.file("link")).unwrap();
    symlink("out/hard/games.pgn", home.file("all.pgn")).unwrap();
    let before = files_in(home.path());
    for args in [
        "--pgn out/easy/games.pgn --log out",
        "--pgn link/easy/../easy/games.pgn --log ./out/",
        "--pgn all.pgn --log out",
        "--pgn new --log new",
        "--csv out/hard/report.txt --log link",
        "--csv out/hard --log out",
        "--roster out/easy/report.txt --log out",
        "./bot --log .",
        "./bot --csv bot",
        "--pgn both --csv ./both",
    ] {
        assert_holds(
            &home.run(&format!("tournament easy hard {args}"), "").code(2).err(),
            "name another",
        );
    }
    assert_eq!(files_in(home.path()), before);
    home.json("tournament easy hard --pgn out/all.pgn --csv out/easy/all.csv --log out");
    assert_eq!(home.read("out/all.pgn").matches("[Event").count(), 10);
}

/// Runs a script that ends in a tournament, and gives the error that follows its standings.
fn error_after_standings(home: &Home, script: &str) -> String {
    let output = home.program("sh").args(["-c", &format!("{script} 2>&1")]).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1), "{printed}");
    let (_, after) = printed.split_once("--variant ultimate.\n").expect(&printed);
    after.to_owned()
}

#[test]
fn a_file_that_fails_at_any_moment_gives_the_standings_and_then_the_error() {
    for (before, args, error) in [
        ("touch plain", "--csv plain/all.csv", "plain/all.csv: "),
        ("mkdir all.csv", "--csv all.csv", "all.csv: "),
        ("touch plain", "--log plain", "plain: "),
        ("ulimit -f 0", "--csv all.csv", "all.csv: "),
        ("ulimit -f 0", "--log log", "/.tictactoe-log: "),
        ("ulimit -f 4", "--log log", "/games.pgn: "),
        ("ulimit -f 4", "--pgn all.pgn", "all.pgn: "),
    ] {
        let script = format!("{before}; \"$GAME\" tournament easy hard --games 40 {args}");
        assert_holds(&error_after_standings(&Home::new(), &script), error);
    }
}

#[test]
fn a_record_that_ran_out_of_room_resumes() {
    let home = Home::new();
    let tournament = "tournament easy hard --games 40 --seed 1";
    error_after_standings(&home, &format!("ulimit -f 4; \"$GAME\" {tournament} --pgn all.pgn"));
    assert_eq!(home.json(&format!("{tournament} --pgn all.pgn --resume")), home.json(tournament));
}

#[test]
fn a_folder_that_is_removed_during_the_games_gives_the_standings_and_then_the_error() {
    for (harm, args, error) in [
        ("rm -rf out", "--pgn out/all.pgn", "the games are not there"),
        ("rm -f out/all.pgn; touch out/all.pgn", "--pgn out/all.pgn", "the games are not there"),
        ("rm -rf out", "--log out", "/games.pgn: "),
    ] {
        let home = bot(&format!("{harm}; {}", each_turn("echo $r $c")));
        let script =
            format!("mkdir out; \"$GAME\" tournament easy ./bot --games 2 --csv all.csv {args}");
        assert_holds(&error_after_standings(&home, &script), error);
        assert_eq!(home.read("all.csv").lines().count(), 3);
    }
}

#[test]
fn a_record_that_another_tournament_holds_is_refused() {
    let home = Home::new();
    let held = File::create(home.file("all.pgn")).unwrap();
    held.lock().unwrap();
    assert_holds(&home.run("tournament easy hard --pgn all.pgn", "").code(1).err(), "in use");
}

#[test]
fn a_tilde_is_the_home_folder() {
    let roster = "[Ada]\nplayer = './bot'\nfolder = '~/bots'\n[Ben]\nplayer = 'menace:~/m.json'\n";
    let home = Home::new().with("class/roster.toml", roster);
    let home = with_bot(home, "my home/bots/bot", &each_turn("echo $r $c"));
    let run = |args: &str| {
        let mut command = home.game(args);
        command.env("HOME", home.file("my home"));
        assert_cmd::Command::from_std(command).assert()
    };
    let tournament = "tournament cmd:~/bots/bot ~/bots/bot 'cmd:sh ~/bots/bot' \
        --roster class/roster.toml --games 1 --log=~/r --pgn=~/all.pgn --csv=~/all.csv --json";
    assert_eq!(forfeits(&serde_json::from_str(&run(tournament).success().out()).unwrap()), 0);
    assert_holds(&home.read("my home/all.pgn"), "\"cmd:sh ~/bots/bot\"");
    assert!(
        home.file("my home/r/Ada/report.txt").exists() && home.file("my home/all.csv").exists()
    );
    assert!(!home.file("~").exists() && !home.file("class/~").exists());
    run("check-bot ~/bots/bot").success();

    fs::write(home.file("my home/m.json"), r#"{"format": 99}"#).unwrap();
    assert_holds(&run("tournament --roster class/roster.toml").code(1).err(), "my home/m.json");
}
