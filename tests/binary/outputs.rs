//! No option destroys a file.

use std::fs;

use crate::support::{Home, Printed, assert_holds};

const CLASS: &str = "name,id\nAda,007\n";

#[test]
fn a_file_in_the_way_is_kept_unless_it_is_the_same() {
    for (args, name, kept) in [
        ("tournament easy hard --seed 1 --csv class.csv", "class.csv", "class.kept-1.csv"),
        ("tournament easy hard --seed 1 --html index.html", "index.html", "index.kept-1.html"),
        ("tournament --html a.py hard easy --seed 1", "a.py", "a.kept-1.py"),
        ("train menace --seed 1 --csv class", "class", "class.kept-1"),
        ("kit index.html a1 b2 c3", "index.html", "index.kept-1.html"),
    ] {
        let home = Home::new().with(name, CLASS).with("config.toml", "no-save = true");
        assert_holds(&home.run(args, "").success().err(), &format!("is kept as {kept}"));
        assert_eq!(home.read(kept), CLASS);
        assert!(home.read(name).len() > CLASS.len());
        assert_eq!(home.run(args, "").success().err(), "", "{args}");
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 3, "{args}");
    }
}

#[test]
fn an_input_or_anything_among_the_submissions_is_refused() {
    for args in [
        "tournament --submissions in easy --csv in/ada/bot.py",
        "tournament --submissions in easy --html in/ada/../new.html",
        "tournament --submissions in easy --log in",
        "tournament --submissions in/.more Ben=easy --log in/.more",
        "tournament --submissions in easy --pgn in/ada/games.pgn",
        "tournament in/ada easy --html in/ada/report.txt",
        "tournament in/ada/bot.py easy --html in/ada/bot.py",
        "tournament --roster class.csv easy --csv ./class.csv",
        "train menace --against in/ada --csv in/ada/report.txt",
        "train menace --against in/ada/bot.py --csv in/ada/bot.py",
        "train menace:class.txt --csv class.txt",
    ] {
        let files = [
            ("in/ada/bot.py", "print()"),
            ("in/ada/report.txt", "Mine"),
            ("in/.more/cy/bot.py", "print()"),
            ("in/.more/Ben", "A late entry"),
            ("class.csv", "name,player\nAda,hard"),
        ];
        let home = files.iter().fold(Home::new(), |home, (name, text)| home.with(name, text));
        assert_holds(&home.run(args, "").code(2).err(), "name another");
        assert!(files.iter().all(|(name, text)| home.read(name) == *text), "{args}");
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 2, "{args}");
    }
}

#[test]
fn the_log_knows_its_own_files_by_its_manifest() {
    let run = "tournament easy hard --jobs 1 --seed 1 --log log";
    let home = Home::new();
    home.run(run, "").success();
    assert_eq!(home.run(run, "").success().err(), "");
    assert_eq!(fs::read_dir(home.file("log/easy")).unwrap().count(), 2);
    assert_eq!(home.read("log/.tictactoe-log").lines().count(), 5);

    let report = home.read("log/easy/report.txt");
    let noted = report.replacen("\n\n", "\n\nSee me.\n\n", 2);
    let home = home.with("log/easy/report.txt", &noted);
    assert_eq!(home.run(run, "").success().err().lines().count(), 1);
    assert_eq!(
        (home.read("log/easy/report.kept-1.txt"), home.read("log/easy/report.txt")),
        (noted, report)
    );
}

#[test]
fn a_manifest_of_format_1_is_read() {
    let manifest = include_str!("../fixtures/log-1.txt");
    let home =
        Home::new().with("log/.tictactoe-log", manifest).with("log/easy/report.txt", "A report.\n");
    assert_eq!(home.run("tournament easy hard --seed 1 --log log", "").success().err(), "");
}

#[cfg(unix)]
#[test]
fn a_device_or_a_pipe_is_just_written() {
    let home = Home::new();
    assert_holds(
        &home.run("train menace --games 2 --csv /dev/stdout", "").success().out(),
        "game,seat",
    );
    home.run("tournament easy hard --csv /dev/null", "").success();
    let both = fs::File::create(home.file("both.txt")).unwrap();
    home.game("tournament easy hard --csv /dev/stdout").stdout(both).status().unwrap();
    assert!(home.read("both.txt").starts_with("name,points,"));
    assert_holds(&home.read("both.txt"), "Forfeits");
    let home = home.with("notes.txt", "Mine\n");
    let notes = fs::File::options().append(true).open(home.file("notes.txt")).unwrap();
    assert!(
        home.game("tournament easy hard --csv /dev/stdout")
            .stdout(notes)
            .status()
            .unwrap()
            .success()
    );
    assert!(
        home.read("notes.txt").starts_with("Mine\n") && !home.file("notes.kept-1.txt").exists()
    );
}
