use std::fs;

use crate::support::{Home, Printed, assert_holds};

const FIELD: &str = "tournament random easy hard best best --games 20 --random-opening 1";

#[test]
fn standings_show_ties_ratings_and_a_cross_table() {
    insta::assert_snapshot!(
        Home::new()
            .run("tournament random Ada=best best medium --games 4 --seed 5", "")
            .success()
            .out()
    );
    let level = Home::new().json("tournament best best");
    assert_eq!(
        [&level["standings"][1]["name"], &level["standings"][1]["rank"]],
        [&serde_json::json!("best 2"), &1.into()]
    );
}

#[test]
fn a_seed_gives_the_same_standings_at_any_number_of_jobs() {
    let standings = |jobs| Home::new().json(&format!("{FIELD} --seed 5 --jobs {jobs}"));
    assert_eq!(standings(1), standings(7));
}

#[test]
fn a_record_cut_anywhere_resumes_to_the_same_standings_with_each_game_once() {
    let home = Home::new();
    let whole = home.json(&format!("{FIELD} --seed 5 --jobs 3 --pgn all.pgn"));
    let record = home.read("all.pgn");
    for length in [
        record.len() / 2,
        record.len() / 2 + 90,
        record.len() - 9,
        record.len() - 2,
        record.len(),
        5,
        0,
    ] {
        fs::write(home.file("all.pgn"), &record[..length]).unwrap();
        let seed = if length < 100 { "--seed 5" } else { "" };
        assert_eq!(home.json(&format!("{FIELD} {seed} --pgn all.pgn --resume --log log")), whole);
        assert_eq!(home.read("all.pgn").matches("[Event").count(), 200);
        assert_eq!(home.read("log/easy/games.pgn").matches("[Event").count(), 80);
        home.run("replay all.pgn --game 200", "").success().stderr("");
    }
}

#[test]
fn a_file_that_holds_anything_else_is_refused_and_kept() {
    let chess = "[Event \"Tournament of the club\"]\n\n1. e4 e5 2. Nf3 1-0\n";
    let home = Home::new().with("notes.txt", "my notes").with("chess.pgn", chess);
    home.json("tournament easy hard --seed 1 --pgn all.pgn");
    let record = home.read("all.pgn");
    for (args, reason) in [
        ("easy hard --pgn all.pgn", "not empty"),
        ("easy best --pgn all.pgn --resume", "different tournament"),
        ("easy hard --pgn all.pgn --resume --seed 2", "different tournament"),
        ("easy hard --pgn all.pgn --resume --games 12", "different tournament"),
        ("easy hard --pgn notes.txt --resume", "different tournament"),
        ("easy hard --pgn all.pgn --resume --csv all.pgn", "would overwrite"),
        ("easy hard --pgn chess.pgn --resume", "different tournament"),
        ("easy hard --resume", "--pgn"),
        ("easy", "2 to 500 entries"),
        ("easy human", "a person can't"),
        ("easy menace --variant 4x4", "only the classic game"),
        ("easy hard --random-opening 9", "fewer than 9"),
    ] {
        assert_holds(&home.run(&format!("tournament {args}"), "").code(2).err(), reason);
    }
    assert_eq!((home.read("all.pgn"), home.read("notes.txt")), (record, "my notes".into()));
    assert_eq!(home.read("chess.pgn"), chess);
}

#[test]
fn a_report_gives_the_first_losing_move_and_a_command_that_replays_the_game() {
    let home = Home::new();
    home.json("tournament Ada=random best --games 2 --seed 1 --jobs 1 --log log");
    insta::assert_snapshot!(home.read("log/Ada/report.txt"));
    assert_holds(&home.run("replay log/Ada/games.pgn --game 2", "").out(), "lost it at move");
}

#[test]
fn a_rosters_names_stay_text_in_paths_and_spreadsheets_and_learners_do_not_learn() {
    let roster = "\u{feff}['=SUM(A1)']\r\nplayer = 'easy'\r\n\r\n['../escape']\r\nplayer = 'MENACE'\r\n[escape]\r\nplayer = 'prover'\r\n";
    let home = Home::new().with("class/roster.toml", roster);
    home.json("tournament --roster class/roster.toml --csv table.csv --log log");
    assert!(
        home.read("table.csv").starts_with("name,points,wins,draws,losses,forfeits,elo,elo_error,")
    );
    assert_holds(&home.read("table.csv"), "\n'=SUM(A1),");
    assert!(
        ["SUM_A1", "escape", "escape-2"].iter().all(|name| home
            .file("log")
            .join(name)
            .join("report.txt")
            .exists())
    );
    assert!(!home.file("menace.json").exists());
}

#[test]
fn every_level_beats_the_one_below_on_every_kind_of_game() {
    for variant in ["classic", "misere", "5x5k4", "4x4-misere", "9x9", "ultimate"] {
        for pair in ["random", "easy", "medium", "hard"].windows(2) {
            let games = if pair[1] == "hard" && variant.len() != 6 && variant != "classic" {
                12
            } else {
                40
            };
            let result = Home::new().json(&format!(
                "tournament {} --variant {variant} --games {games} --seed 1",
                pair.join(" ")
            ));
            assert!(
                result["standings"][0]["name"] == pair[1] && result["standings"][1]["rank"] == 2,
                "{variant}: {result}"
            );
        }
    }
}

#[test]
fn a_backslash_between_double_quotes_in_a_roster_is_explained() {
    for name in ["ada", "ben", "tom", "nina", "ute", "Ute", "xia", "eve", "Zoë"] {
        let home = Home::new().with("r.toml", format!("[Ada]\nfolder = \"submissions\\{name}\""));
        let message = home.run("check-bot --roster r.toml", "").code(2).err();
        assert_holds(&message, "write / in its place, or use single quotes");
    }
}

#[test]
fn a_csv_roster_may_have_a_thousand_rows_or_columns_and_no_more() {
    for (count, status) in [(1000, 0), (1001, 2)] {
        let wide = format!("name,player{}\nAda,easy", ",c".repeat(count - 2));
        let rows = String::from_iter((0..count).map(|row| format!("{row},easy\n")));
        for roster in [wide, format!("name,player\n{rows}")] {
            let home = Home::new().with("r.csv", roster);
            let run = home.run("--roster r.csv", "quit").code(status);
            assert_eq!(run.err().contains("more than 1000 rows or columns"), status == 2);
        }
    }
}
