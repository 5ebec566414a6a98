//! A lecturer with a folder and a spreadsheet.

use std::fs;

use serde_json::Value;

use crate::bots::{each_turn, forfeits};
use crate::support::pty::Terminal;
use crate::support::{Home, Printed, assert_holds, has};

/// Adds a submission that is a shell script.
pub fn with_submission(home: Home, folder: &str, script: &str) -> Home {
    home.with(&format!("{folder}/bot.toml"), "run = 'sh bot.sh'")
        .with(&format!("{folder}/bot.sh"), script)
}

fn class(names: &[&str]) -> Home {
    let sound = each_turn("echo $r $c");
    names
        .iter()
        .fold(Home::new(), |home, name| with_submission(home, &format!("subs/{name}"), &sound))
}

pub fn row<'a>(results: &'a Value, name: &str) -> &'a Value {
    results["standings"].as_array().unwrap().iter().find(|row| row["name"] == name).expect(name)
}

#[test]
fn submissions_are_built_apart_and_a_compilers_error_reaches_only_its_author() {
    let moodle = "Ada O'Brien_17_assignsubmission_file_";
    let home = class(&[&format!("{moodle}/final")])
        .with("subs/Ben/main.rs", include_str!("../../assets/bots/rust/bot.rs"))
        .with("subs/Cy/main.rs", "fn main() { my_secret_idea }")
        .with("subs/Di/work.zip", "")
        .with("subs/Ed/bot.toml", "build = 'sleep 999'\nrun = './bot'")
        .with("subs/Flo/bot.toml", "run = 'cobol bot.cob'")
        .with("subs/__MACOSX/Ben/._main.rs", "")
        .with("subs/Ada O'Brien_17_assignsubmission_onlinetext_/onlinetext.html", "")
        .with("subs/index.html", "");
    let run = home.run("tournament --submissions subs --games 2 --build-time 10s --log log --pgn all.pgn --json", "").success();
    assert_holds(&run.err(), "also holds 1 file, such as index.html");
    assert_holds(&run.err(), "Cy forfeits all its games");
    let results: Value = serde_json::from_str(&run.out()).unwrap();
    assert_eq!(results["standings"].as_array().unwrap().len(), 6);
    assert_eq!(
        [&row(&results, "Ada O'Brien")["forfeits"], &row(&results, "Ben")["forfeits"]],
        [0, 0]
    );
    for (name, words) in [
        ("Cy", "cannot find value `my_secret_idea`"),
        ("Di", "only the archive work.zip"),
        ("Ed", "its build took more than 10s"),
        ("Flo", "the command cobol is not installed"),
    ] {
        assert_holds(&home.read(&format!("log/{name}/report.txt")), words);
        assert_eq!(row(&results, name)["forfeits"], 10);
    }
    assert!(!(home.read("all.pgn") + &home.read("log/Ben/report.txt")).contains("my_secret_idea"));
    assert_eq!(fs::read_dir(home.file("subs/Ben")).unwrap().count(), 1);
}

#[test]
fn a_program_in_each_language_is_found_and_plays() {
    let c = "#include <stdio.h>\nint main(void) { int r, c, n; while (scanf(\"%d %d %d\", &r, &c, &n) == 3) {\n\
        while (n-- && scanf(\"%d %d\", &r, &c)) {} printf(\"%d %d\\n\", r, c); fflush(stdout); } }";
    let python = include_str!("../../assets/bots/python/bot.py")
        .replace("from rules import Cell", "Cell = tuple");
    for (tool, file, text) in [
        ("python3", "player.py", python.as_str()),
        (
            "javac",
            "src/Bot.java",
            &format!("package uni;\n{}", include_str!("../../assets/bots/java/Bot.java")),
        ),
        ("gcc", "player.c", c),
        ("g++", "player.cpp", include_str!("../../assets/bots/cpp/bot.cpp")),
        ("node", "index.js", crate::programs::NODE),
    ] {
        if has(tool) {
            let home = Home::new().with(&format!("ada/{file}"), text).with("ada/README.md", "");
            home.run("check-bot ada --after b2", "").success();
            home.run(&format!("check-bot ada/{file} --after b2"), "").success();
        }
    }
}

#[test]
fn a_csv_roster_carries_student_numbers_to_marks_against_fixed_players() {
    let roster =
        "\u{feff}Number,Name,Folder,points\r\n007,Zoë,subs/zoe,=1+1\r\n008,李明,subs/nothing,\r\n";
    let home = class(&["zoe", "late"]).with("class.csv", roster);
    let entries = "--roster class.csv --submissions subs";
    let results = home.json(&format!("tournament {entries} easy --against easy --against best --games 4 --csv marks.csv --html page.html --log log"));
    assert_eq!(results["standings"].as_array().unwrap().len(), 4);
    for name in ["Zoë", "李明", "late", "easy"] {
        for fixed in ["easy", "best"] {
            let tally = row(&results, name)["against"][fixed].as_object().unwrap();
            assert_eq!(tally.values().filter_map(Value::as_u64).sum::<u64>(), 4);
        }
    }
    let ratings =
        results["standings"].as_array().unwrap().iter().map(|row| row["elo"].as_f64().unwrap());
    assert!(ratings.sum::<f64>().abs() < 1e-3);
    let marks = home.read("marks.csv");
    assert!(marks.starts_with("name,points,wins,draws,losses,forfeits,elo,elo_error,rank,mistakes,openings_left,against easy,against best,Number,roster points\n"));
    assert_holds(&marks, ",007,'=1+1\n");
    assert_holds(&marks, ",0.0,0.0,008,\n");
    assert_holds(&home.read("log/李明/report.txt"), "nothing was handed in");
    assert!(!home.read("page.html").contains("007") && !home.file("log/best").exists());

    let checked = home.run(&format!("check-bot {entries}"), "").code(1).out();
    assert_holds(&checked, "李明 FAILED");
    assert_holds(&checked, "2 of 3 bots passed.");
}

#[test]
fn reuse_copies_the_games_of_those_who_are_still_entered_and_plays_only_the_rest() {
    let home = class(&["ben", "di", "ed"]);
    let tournament = "tournament --submissions subs --random-opening 2";
    home.json(&format!("{tournament} --games 3 --pgn first.pgn"));
    let first = home.read("first.pgn");
    let home = with_submission(home, "subs/cy", &each_turn("echo $r $c"));

    let late = home
        .run(&format!("{tournament} --games 3 --reuse first.pgn --pgn late.pgn --json"), "")
        .success();
    assert_holds(&late.err(), "copied 9 of the 18 games");
    let late: Value = serde_json::from_str(&late.out()).unwrap();
    assert_eq!(forfeits(&late), 0);
    assert_eq!(home.json(&format!("{tournament} --games 3 --pgn late.pgn --resume")), late);
    let more =
        home.run(&format!("{tournament} --games 4 --reuse first.pgn --pgn more.pgn"), "").success();
    assert_holds(&more.err(), "copied 9 of the 24 games");
    assert_eq!(home.read("more.pgn").matches("[White \"ed\"]").count(), 6);
    let rerun =
        home.run(&format!("{tournament} --games 3 --reuse late.pgn --rerun BEN"), "").success();
    assert_holds(&rerun.err(), "copied 9 of the 18 games");

    for (args, reason) in [
        ("--reuse first.pgn --variant 4x4", "--variant classic --random-opening 2"),
        ("--reuse first.pgn --seed 1", "leave --seed out"),
        ("--reuse first.pgn --rerun nobody", "no entry is called nobody"),
        ("--reuse first.pgn --pgn first.pgn --resume", "only reads"),
        ("--reuse first.pgn --html first.pgn", "would overwrite"),
        ("--reuse subs/ed/bot.sh", "not the record of one tournament"),
    ] {
        assert_holds(&home.run(&format!("{tournament} {args}"), "").code(2).err(), reason);
    }
    assert_eq!(home.read("first.pgn"), first);
}

#[test]
fn reuse_plays_whoever_can_play_now_and_keeps_the_evidence_of_who_still_cannot() {
    let home = with_submission(Home::new(), "ed", "echo no numpyy >&2")
        .with("class.csv", "name,folder\nEd,ed\nFay Li,fay\nGus,\n");
    let tournament = "tournament --roster class.csv --against random";
    home.json(&format!("{tournament} --pgn first.pgn"));
    let home = with_submission(home, "fay", &each_turn("echo $r $c"));
    let notices =
        home.run(&format!("{tournament} --reuse first.pgn --log log"), "").success().err();
    assert_holds(&notices, "copied 0 of the 30 games");
    assert!(!home.read("log/Fay_Li/report.txt").contains("Forfeits"));
    assert_holds(&home.read("log/Ed/report.txt"), "no numpyy");
    assert_holds(&home.read("log/Gus/report.txt"), "the roster gives it no folder");
    assert!(!home.read("log/Fay_Li/report.txt").contains("Transcript"));
}

#[test]
fn a_record_that_lacks_a_whole_pair_is_reused_round_for_round() {
    let home = Home::new();
    let tournament =
        "tournament A=random B=random C=easy --against random --random-opening 2 --games 6";
    let whole = home.json(&format!("{tournament} --seed 1 --pgn all.pgn"));
    let record = home.read("all.pgn");
    let games = record.split("[Event").skip(1).filter(|game| !game.contains("\"C\""));
    let home = home.with("part.pgn", games.map(|game| format!("[Event{game}")).collect::<String>());
    assert_holds(
        &home.run(&format!("{tournament} --reuse part.pgn"), "").err(),
        "copied 12 of the 18",
    );
    assert_eq!(home.json(&format!("{tournament} --reuse part.pgn")), whole);
}

#[test]
fn more_games_with_reuse_give_the_standings_of_one_longer_tournament() {
    let home = Home::new();
    let tournament = "tournament random easy medium --random-opening 1";
    home.json(&format!("{tournament} --games 3 --seed 4 --pgn first.pgn"));
    assert_eq!(
        home.json(&format!("{tournament} --games 8 --reuse first.pgn")),
        home.json(&format!("{tournament} --games 8 --seed 4"))
    );
}

#[test]
fn the_page_stands_alone_and_names_stay_text() {
    let home = Home::new();
    home.json("tournament '<script>x&y=easy' hard best --html page.html");
    let page = home.read("page.html");
    assert_holds(&page, "&lt;script&gt;x&amp;y");
    assert_eq!(page.matches("class=\"error\"").count(), 3);
    assert_holds(&page, "Cross-table");
    assert!(["<script", "http", "src=", "href=", "url("].iter().all(|it| !page.contains(it)));
}

#[test]
fn a_terminal_shows_the_leaders_while_the_games_go_on() {
    let home = Home::new();
    let mut terminal =
        Terminal::open(&home.game("tournament Weak=random 李明=best --games 4000000000"));
    assert_eq!(
        terminal.shows("1  李明").shows("2  Weak").shows("games, ").send("\x03").exit_status(),
        130
    );
}

#[test]
fn the_final_is_played_with_the_rosters_names_and_limits() {
    let home = with_submission(class(&["ada"]), "subs/ben", &each_turn("sleep 1.3; echo $r $c"))
        .with("class.csv", "name,folder,player\nAda L,subs/ada,\nBen,subs/ben,\nHouse,,easy\n");
    Terminal::open(&home.game("--roster class.csv -x 'ada l' -o Ben --move-time 5s"))
        .shows("Ada L")
        .shows("Ben")
        .shows("X wins");
    assert!(!home.read("games.pgn").contains("timeout"));
    assert_holds(
        &home.run("--roster class.csv -x Ben -o House", "").success().out(),
        "no move within 1s",
    );
    assert_holds(&home.read("games.pgn"), "[Black \"House\"]");
    assert_holds(&home.run("-x Champion=subs/ada -o easy", "").success().out(), "Champion");
    assert_holds(&home.run("--roster class.csv -x Zed", "").code(2).err(), "not in the roster");
}

/// How many of three entries' twelve games are copied from `first.pgn`.
fn copied(home: &Home, args: &str) -> String {
    let notices =
        home.run(&format!("tournament --games 4 --reuse first.pgn {args}"), "").success().err();
    notices.split_once("copied ").unwrap().1.split(' ').next().unwrap().to_owned()
}

#[test]
fn a_game_is_played_again_unasked_once_a_player_or_a_limit_has_changed() {
    let home = with_submission(class(&["ben"]), "subs/di", &each_turn("echo $r $c from Di"));
    let entries = "--submissions subs Ada=random";
    home.json(&format!("tournament {entries} --games 4 --pgn first.pgn"));
    assert_eq!(copied(&home, entries), "12");
    assert_eq!(copied(&home, "--submissions subs Ada=best"), "4");
    assert_eq!(copied(&home, &format!("{entries} --move-time 2s")), "0");
    assert_eq!(copied(&home, "ben=subs/di di=subs/ben Ada=random"), "0");

    let home = with_submission(home, "subs/ben", &each_turn("echo nonsense"));
    assert_eq!(copied(&home, entries), "4");
    let first = home.read("first.pgn");
    let resumed = home.json(&format!("tournament {entries} --games 4 --pgn first.pgn --resume"));
    assert_eq!(row(&resumed, "ben")["forfeits"], 8);
    assert_eq!(home.read("first.kept-1.pgn"), first);
    assert_eq!(home.read("first.pgn").matches("[Event").count(), 12);
}

#[test]
fn a_record_with_no_fingerprints_gives_only_the_games_of_our_own_levels() {
    let home = class(&["ben"]);
    home.json("tournament subs/ben easy hard --games 4 --pgn first.pgn");
    let record = home.read("first.pgn");
    let is_new =
        |line: &&str| ["Fingerprint", "Limits", "Level"].iter().any(|it| line.contains(it));
    let older = Vec::from_iter(record.lines().filter(|line| !is_new(line))).join("\n");
    assert_eq!(copied(&home.with("first.pgn", older), "subs/ben easy hard"), "4");
}

#[test]
fn a_commands_fingerprint_takes_in_what_its_script_imports() {
    let home = Home::new();
    if has("python3") {
        home.run("new-bot .", "").success();
        let entries = "'cmd:python3 bot.py' 'cmd:python3 -m bot' hard";
        home.json(&format!("tournament {entries} --games 4 --pgn first.pgn"));
        assert_eq!(copied(&home, entries), "12");
        let rules = home.read("rules.py") + "# Corrected\n";
        assert_eq!(copied(&home.with("rules.py", rules), entries), "0");
    }
}

#[test]
fn a_roster_finds_each_students_work_once_however_its_folder_is_written() {
    for (heading, folder) in [
        ("name,id,folder", "subs/AB12"),
        ("Student Name,id,folder", "subs\\ab12"),
        ("name,id,folder", "ab12"),
        ("name,id,folder", ""),
    ] {
        let home = class(&["ab12"]).with("class.csv", format!("{heading}\nAda Li,ab12,{folder}\n"));
        let results =
            home.json("tournament --roster class.csv --submissions subs --against easy --games 2");
        assert_eq!(results["standings"].as_array().unwrap().len(), 1, "{folder}");
        assert_eq!(row(&results, "Ada Li")["forfeits"], 0, "{folder}");
    }
}

#[test]
fn a_shared_folder_is_pointed_out_and_namesakes_are_both_entered() {
    let roster = "name,number,folder\nJo,1,subs/a\nJo,2,subs/b\nCy,3,subs/b\n";
    let home = class(&["a", "b"]).with("class.csv", roster);
    let run = home.run("tournament --roster class.csv --games 1", "").success();
    assert_holds(&run.err(), "Jo and Cy have the same folder");
    assert_holds(&run.out(), "Jo 2");
}

#[test]
fn a_class_is_the_same_in_each_form_that_a_spreadsheet_saves() {
    let rows = [
        ["First name", "Last name", "folder"],
        ["Points Possible", "", ""],
        ["Zoë", "Li", "subs/zoe"],
    ];
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write_row_matrix(2, 1, rows).unwrap();
    let text = format!("\u{feff}{}", rows.map(|row| row.join("\t")).join("\r\n"));
    let home = class(&["zoe"])
        .with("class.xlsx", workbook.save_to_buffer().unwrap())
        .with("class.txt", Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
    for roster in ["class.xlsx", "class.txt"] {
        let bots = home.json(&format!("check-bot --roster {roster}"))["bots"].take();
        assert_eq!((bots.as_array().unwrap().len(), &bots[0]["name"]), (1, &"Zoë Li".into()));
    }
}

#[test]
fn a_course_systems_zip_can_hold_the_league_and_its_page_has_no_ids() {
    let script = each_turn("echo $r $c");
    let mut files = Vec::new();
    for folder in ["Ada Doe_123456_assignsubmission_file_", "Ben Li_123457_assignsubmission_file"] {
        files.push((format!("{folder}/bot.toml"), "run = 'sh bot.sh'"));
        files.push((format!("{folder}/bot.sh"), &script));
    }
    files.push(("Ada Doe_123456_assignsubmission_onlinetext_/onlinetext.html".into(), ""));
    let home = Home::new().with("class.zip", crate::support::zipped(files));
    let results = home.json("tournament --submissions class.zip --html page.html");
    assert_eq!((results["standings"].as_array().unwrap().len(), forfeits(&results)), (2, 0));
    assert!(
        home.read("page.html").contains("Ada Doe") && !home.read("page.html").contains("12345")
    );
}

#[test]
fn a_broken_fixed_opponent_is_an_error_and_gives_nobody_a_point() {
    for script in ["exit 1".to_owned(), each_turn("echo nonsense"), each_turn("echo $r $c; exit")] {
        let home = crate::bots::with_bot(class(&["ada"]), "house", &script);
        for command in ["tournament --submissions subs --csv marks.csv", "mark subs --out out"] {
            let run = home.run(&format!("{command} --against ./house"), "").code(1);
            assert_holds(&run.err(), "the fixed opponent ./house can't play");
            assert_eq!(run.out(), "");
        }
        assert!(!home.file("marks.csv").exists() && !home.file("out/marks.xlsx").exists());
    }
}

#[test]
fn what_a_bot_wrote_is_not_in_its_opponents_folder() {
    let home = with_submission(class(&["ada"]), "subs/ben", &each_turn("echo my secret"));
    let home = with_submission(home, "subs/cy", "echo 'KeyError: my secret' >&2; exit 1");
    home.json("tournament --submissions subs --games 2 --log log");
    for (name, has_it) in [("ada", false), ("ben", true), ("cy", true)] {
        let texts =
            ["games.pgn", "report.txt"].map(|file| home.read(&format!("log/{name}/{file}")));
        assert_eq!(texts.map(|text| text.contains("my secret")), [has_it; 2], "{name}");
    }
}

#[test]
fn a_bot_that_is_slow_only_on_the_empty_board_plays_with_an_opening() {
    let script =
        each_turn("[ $all = 9 ] && sleep 60; echo $r $c").replace("read n;", "read n; all=$n;");
    let home = with_submission(Home::new(), "ada", &script);
    assert_eq!(forfeits(&home.json("tournament ada easy --random-opening 2 --start-time 2s")), 0);
}

#[test]
fn a_roster_of_usernames_finds_its_folders_and_namesakes_are_pointed_out() {
    let roster = "github_username,name\nada-d,\nsam1,Sam\nsam2,Sam\n";
    let home = class(&["hw-1-ada-d", "hw-1-sam"]).with("class.csv", roster);
    let run =
        home.run("tournament --roster class.csv --submissions subs --games 1 --json", "").success();
    assert_holds(&run.err(), "hw-1-sam fits more than one of the roster");
    assert_eq!(row(&serde_json::from_str(&run.out()).unwrap(), "ada-d")["forfeits"], 0);
}
