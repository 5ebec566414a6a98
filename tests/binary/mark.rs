//! `mark`, from a course system's download to its gradebook.

use std::fs;
use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use crate::bots::{each_turn, with_bot};
use crate::class::with_submission;
use crate::support::pty::Terminal;
use crate::support::{BINARY, Home, Printed, assert_holds, has, zipped};

const TOML: &str = "run = 'sh bot.sh'";
const QUICK: &str = "--out out --within 30 --seed 1";

fn sound() -> String {
    each_turn("echo $r $c")
}

/// A working bot's two files, each with this before its name.
fn bot_at(prefix: &str) -> Vec<(String, Vec<u8>)> {
    vec![(format!("{prefix}bot.toml"), TOML.into()), (format!("{prefix}bot.sh"), sound().into())]
}

fn file(name: &str, content: impl Into<Vec<u8>>) -> Vec<(String, Vec<u8>)> {
    vec![(name.to_owned(), content.into())]
}

fn marks(home: &Home, args: &str, status: i32) -> Value {
    serde_json::from_str(&home.run(&format!("mark {args} --json"), "").code(status).out()).unwrap()
}

/// One field of every student.
fn all(marks: &Value, field: &str) -> Value {
    marks["students"].as_array().unwrap().iter().map(|student| student[field].clone()).collect()
}

fn scaled(marks: &Value, student: usize, maximum: f64) -> String {
    let mark = marks["students"][student]["mark"].as_f64().unwrap();
    ((mark * maximum / 100.0 * 100.0).round() / 100.0).to_string()
}

#[test]
fn canvas_has_its_files_names_put_back_and_its_gradebook_filled_in() {
    let download = [
        bot_at("lovelaceada_101_5001_"),
        file("lizoë_LATE_102_5002_bot-1.toml", TOML),
        file("lizoë_LATE_102_5003_bot-2.sh", sound()),
        file(
            "smithjo_103_5004_work.zip",
            zipped([bot_at("my bot/"), file("__MACOSX/._x", "")].concat()),
        ),
        file("smithjo_104_5005_essay.pdf", ""),
        file("ngkim_106_text.html", "See my repository"),
        bot_at("gonegus_999_5006_"),
    ];
    let list = |cells: [&str; 6]| {
        format!(
            "Student,ID,SIS Login ID,Section,Quiz (7),Bot (8),Final Score\n,,,,,Manual Posting,\n    Points Possible,,,,5.00,20.00,(read only)\n\
             \"Lovelace, Ada\",101,007,A,4,{},\n\"Li, Zoë\",102,008,A,,{},\n\"Smith, Jo\",103,009,A,,{},\n\
             \"Smith, Jo\",104,010,A,,{},\n\"Late, Lee\",105,011,A,,{},\n\"Ng, Kim\",106,012,A,,{},\n",
            cells[0], cells[1], cells[2], cells[3], cells[4], cells[5]
        )
    };
    let home =
        Home::new().with("in.zip", zipped(download.concat())).with("class.csv", list([""; 6]));
    let args = format!("in.zip --class class.csv {QUICK}");
    assert_holds(
        &home.run(&format!("mark {args}"), "").code(2).err(),
        "\"Quiz (7)\" and \"Bot (8)\"",
    );
    let marks = marks(&home, &format!("{args} --column bot"), 1);
    assert_eq!(
        all(&marks, "status"),
        json!(["marked", "marked", "marked", "failed", "missing", "unclear"])
    );
    assert_eq!(marks["unmatched"], json!(["gonegus_999"]));
    let mark = &scaled(&marks, 0, 20.0);
    assert_eq!(home.read("out/gradebook.csv"), list([mark, mark, mark, "0", "", ""]));
    assert_holds(&home.read("out/feedback/Smith_Jo_104/report.txt"), "holds no Python");

    let printed = home.run(&format!("mark {args} --column bot"), "").code(1).out();
    let (_, end) = printed.split_once("For you to decide").unwrap();
    assert!(
        end.contains("Ng, Kim (106): Only text") && end.contains("gonegus_999 fits nobody"),
        "{end}"
    );
}

#[test]
fn moodle_gets_its_worksheet_in_its_own_language_and_a_zip_of_feedback() {
    let download = [
        bot_at("Ada Doe_4100_assignsubmission_file_/"),
        file("Ada Doe_4100_assignsubmission_onlinetext_/onlinetext.html", ""),
        bot_at("Ada Doe_4101_assignsubmission_file/"),
    ];
    let list = |[first, second]: [&str; 2]| {
        format!(
            "\u{feff}ID-Nr,Vollständiger Name,Status,Bewertung,Bestwertung,Kommentar\r\n\
             Teilnehmer/in4101,Ada Doe,Abgegeben,{first},\"10,00\",\r\nTeilnehmer/in4100,Ada Doe,Abgegeben,{second},\"10,00\",\r\n"
        )
    };
    let home =
        Home::new().with("in.zip", zipped(download.concat())).with("class.csv", list([""; 2]));
    let marks = marks(&home, &format!("in.zip --class class.csv {QUICK}"), 0);
    assert_eq!(
        (all(&marks, "id"), all(&marks, "status")),
        (json!(["4101", "4100"]), json!(["marked", "marked"]))
    );
    let mark = format!("\"{}\"", scaled(&marks, 0, 10.0).replace('.', ","));
    assert_eq!(home.read("out/gradebook.csv"), list([&mark, &mark]));
    let mut zip =
        zip::ZipArchive::new(fs::File::open(home.file("out/feedback.zip")).unwrap()).unwrap();
    let report = std::io::read_to_string(
        zip.by_name("Ada Doe_4100_assignsubmission_file_/report.txt").unwrap(),
    );
    assert_eq!(report.unwrap(), home.read("out/feedback/Ada_Doe_4100/report.txt"));
}

#[test]
fn blackboard_has_its_last_attempt_marked_and_its_list_stays_in_utf16() {
    let attempt = |user: &str, day: u8| format!("HW_1_{user}_attempt_2026-03-0{day}-09-00-00");
    let download = [
        file(&format!("{}.txt", attempt("j_smith", 1)), "Name: Jo Smith (j_smith)\n"),
        file(&format!("{}_bot.py", attempt("j_smith", 1)), "broken("),
        bot_at(&format!("{}_", attempt("j_smith", 2))),
        bot_at(&format!("{}_", attempt("smith", 1))),
    ];
    let list = |mark: &str| {
        let rows = [
            [
                "Last Name",
                "First Name",
                "Username",
                "Total [Total Pts: up to 50 Score] |1",
                "HW_1 [Total Pts: 50 Score] |2",
            ],
            ["Smith", "Al", "smith", "", mark],
            ["Smith", "Jo", "j_smith", "", mark],
        ];
        let text = rows.map(|row| format!("\"{}\"\r\n", row.join("\"\t\""))).concat();
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes))
    };
    let home = Home::new().with("in.zip", zipped(download.concat())).with("class.xls", list(""));
    let marks = marks(&home, &format!("in.zip --class class.xls {QUICK}"), 0);
    assert_eq!(fs::read(home.file("out/gradebook.csv")).unwrap(), list(&scaled(&marks, 0, 50.0)));
    assert_holds(&home.read("out/feedback/Jo_Smith_j_smith/report.txt"), "the last was marked");
}

#[test]
fn gradescope_is_joined_by_its_metadata_and_a_pairs_mark_is_left_to_a_person() {
    let metadata = "---\nsubmission_1:\n  :submitters:\n  - :name: A. Lovelace\n    :sid: 007\n  :score: 0.0\n\
        submission_2:\n  :submitters:\n  - :name: Ben Li\n    :sid:\n\
        submission_3:\n  :submitters:\n  - :name: Cy\n    :sid: '9'\n  - :name: Di\n    :sid: '10'\n";
    let mut download = file("assignment_5_export/submission_metadata.yml", metadata);
    download
        .extend((1..=3).flat_map(|it| bot_at(&format!("assignment_5_export/submission_{it}/"))));
    let list = "Name,SID\nAda Lovelace,007\nBen Li,8\nCy,9\nDi,10\n";
    let home = Home::new().with("in.zip", zipped(download)).with("class.csv", list);
    let marks = marks(&home, &format!("in.zip --class class.csv {QUICK}"), 1);
    assert_eq!(all(&marks, "status"), json!(["marked", "marked", "unclear", "unclear"]));
    let mark = marks["students"][0]["mark"].as_f64().unwrap();
    assert_holds(marks["students"][3]["note"].as_str().unwrap(), &format!("whose mark is {mark}"));
    assert!(
        home.read("out/gradebook.csv")
            .starts_with(&format!("Name,SID,Mark\nAda Lovelace,007,{mark}\n"))
    );
}

#[test]
fn github_classroom_is_joined_by_username_even_where_a_name_is_blank() {
    let list =
        "identifier,github_username,github_id,name\nann@uni,ann,1,Ann\nmary@uni,Mary-Ann,2,\n";
    let home = with_submission(Home::new(), "hw-1-submissions/hw-1-mary-ann", &sound())
        .with("class.csv", list);
    let marks = marks(&home, &format!("hw-1-submissions --class class.csv {QUICK}"), 0);
    assert_eq!(
        (all(&marks, "name"), all(&marks, "status")),
        (json!(["Ann", "mary@uni"]), json!(["missing", "marked"]))
    );
}

#[test]
fn the_workbook_keeps_accents_and_zeros_and_holds_no_formula() {
    let home = with_submission(Home::new(), "in/007", &sound())
        .with("class.csv", "name;id\nZoë 李;007\n=1+1;008\n");
    let marks = marks(&home, &format!("in --class class.csv {QUICK}"), 0);
    let mut workbook =
        Xlsx::new(Cursor::new(fs::read(home.file("out/marks.xlsx")).unwrap())).unwrap();
    let sheet = workbook.worksheet_range("Marks").unwrap();
    let text = |it: &str| Data::String(it.into());
    let number = |field: &str| Data::Float(marks["students"][0][field].as_f64().unwrap());
    assert_eq!(
        sheet[1][..6],
        [
            text("Zoë 李"),
            text("007"),
            number("mark"),
            number("error"),
            text("marked"),
            text("sh bot.sh")
        ]
    );
    assert_eq!(
        sheet[2][..5],
        [text("=1+1"), text("008"), Data::Empty, Data::Empty, text("missing")]
    );
    assert_eq!(sheet[0][6..9], ["Against random", "Against easy", "Against medium"].map(text));
    assert!(workbook.worksheet_formula("Marks").unwrap().is_empty());
}

#[test]
fn the_same_command_plays_only_what_has_changed_and_keeps_a_lecturers_note() {
    let home =
        with_submission(with_submission(Home::new(), "in/ada", &sound()), "in/ben", "exit 1");
    let run = |home: &Home| marks(home, "in --out out --within 30", 0);
    let first = run(&home);
    assert_eq!(all(&first, "status"), json!(["marked", "failed"]));
    let workbook = fs::read(home.file("out/marks.xlsx")).unwrap();
    let again = run(&home);
    assert_eq!((all(&again, "played"), all(&again, "mark")), (json!([0, 0]), all(&first, "mark")));
    assert_eq!(fs::read(home.file("out/marks.xlsx")).unwrap(), workbook);

    let home = with_submission(with_submission(home, "in/ben", &sound()), "in/cy", &sound());
    let home = home.with("out/feedback/ada/report.txt", "See me");
    let games = &first["students"][0]["games"];
    let later = run(&home);
    assert_eq!(all(&later, "played"), json!([0, games, games]));
    assert_eq!(later["students"][1]["mark"], first["students"][0]["mark"]);
    assert_eq!(home.read("out/feedback/ada/report.kept-1.txt"), "See me");
    assert_eq!(fs::read_dir(home.file("out/feedback/ben")).unwrap().count(), 2);

    let finer = marks(&home, "in --out out --within 15", 0)["students"][0].take();
    assert_eq!(finer["played"].as_u64().unwrap() + games.as_u64().unwrap(), finer["games"]);
    assert!(finer["error"].as_f64().unwrap() <= 15.0);
    assert_eq!(
        all(&marks(&home, "in --out out --within 30 --move-time 2s", 0), "played")[0],
        *games
    );
}

#[test]
fn a_terminal_shows_the_time_left_and_a_run_that_is_stopped_goes_on_to_the_same_marks() {
    let home = with_submission(Home::new(), "in/ada", &each_turn("sleep 0.01; echo $r $c"));
    let args = "in --within 8 --seed 1 --jobs 1";
    let mut terminal = Terminal::open(&home.game(&format!("mark {args} --out out")));
    assert_eq!(
        terminal.shows("0 of 1 marked").shows("=>").shows(" left").send("\x03").exit_status(),
        130
    );
    assert!(!home.file("out/marks.xlsx").exists());
    let [resumed, whole] =
        ["out", "fresh"].map(|out| marks(&home, &format!("{args} --out {out}"), 0));
    assert_eq!(all(&resumed, "mark"), all(&whole, "mark"));
    assert!(all(&resumed, "played")[0].as_u64() < all(&whole, "played")[0].as_u64());
}

#[test]
fn a_mark_depends_on_neither_the_order_of_the_opponents_nor_the_jobs_nor_the_class() {
    let home =
        with_submission(with_submission(Home::new(), "one/ada", &sound()), "two/zed", &sound());
    let home = with_submission(home, "two/ben", "exit");
    let terms = "--seed 5 --within 20 --variant 4x4";
    let one =
        marks(&home, &format!("one --out a {terms} --against easy --against random --jobs 1"), 0);
    let two =
        marks(&home, &format!("two --out b {terms} --against random --against easy --jobs 3"), 0);
    assert_eq!(all(&one, "mark")[0], all(&two, "mark")[1]);
    let games = |file| {
        Vec::from_iter(
            home.read(file).lines().filter(|it| !it.contains("Milliseconds")).map(String::from),
        )
    };
    assert_eq!(games("a/feedback/ada/games.pgn"), games("b/feedback/zed/games.pgn"));
}

#[test]
fn a_bot_gains_nothing_by_ignoring_openings_and_a_fixed_program_varies_the_games() {
    let wilful = each_turn("[ $all = 1 ] && [ -z \"$m\" ] && r=1 c=1; m=1; echo $r $c")
        .replace("read n;", "read n; all=$n;");
    let home = with_submission(with_submission(Home::new(), "in/ada", &sound()), "in/ben", &wilful);
    let home = with_bot(home, "house", &sound());
    let marks = marks(&home, "in --out out --within 15 --against ./house", 0);
    assert_eq!(all(&marks, "mark")[0], all(&marks, "mark")[1]);
    let record = home.read("out/feedback/ada/games.pgn");
    let games = std::collections::HashSet::<&str>::from_iter(
        record.lines().filter(|it| it.starts_with("1. ")),
    );
    assert!(games.len() > 5, "{games:?}");
}

#[test]
fn only_a_perfect_bot_gets_full_marks() {
    // Its one losing reply is to b3, which the opponent here never opens with.
    let planted = crate::student::planted_script("2 1,", "0 0");
    let home =
        with_submission(Home::new(), "in/ada", &format!("exec '{BINARY}' bot best --seed 1"));
    let home = with_submission(home, "in/ben", &planted);
    let marks = marks(&home, "in --out out --within 100 --against random --seed 1 --trust", 0);
    assert_eq!(
        (all(&marks, "mark"), &marks["students"][0]["error"]),
        (json!([100.0, 99.0]), &json!(0.0))
    );
    assert_holds(&home.read("out/feedback/ben/report.txt"), "check-bot . --after \"b3\"");
}

#[test]
fn a_report_answers_an_appeal_and_its_command_shows_the_crash() {
    let script = each_turn("[ $all = 3 ] && echo 'KeyError: 3' >&2 && exit 1; echo $r $c")
        .replace("read n;", "read n; all=$n;");
    let home = with_submission(with_submission(Home::new(), "in/ada", &script), "in/ben", &sound());
    let student = marks(&home, "in --out out --within 15 --seed 1", 0)["students"][0].take();
    let report = home.read("out/feedback/ada/report.txt");
    let [mark, error] = ["mark", "error"].map(|field| student[field].as_f64().unwrap());
    assert_holds(&report, &format!("Mark: {mark} out of 100, with an error of ± {error}."));
    let (_, rest) = report.split_once("The fingerprint of its files: ").unwrap();
    assert_holds(&home.read("out/feedback/ada/games.pgn"), &rest[..16]);
    assert!(!["ben", "Place", "Rating", "rank"].iter().any(|it| report.contains(it)), "{report}");
    assert_holds(
        &home.run("mark in --out out --within 15", "").out(),
        "their reports say why:\n  ada: ",
    );
    let command =
        report.lines().find_map(|line| line.strip_prefix("  tictactoe check-bot . ")).unwrap();
    assert_holds(
        &home.run(&format!("check-bot in/ada {command}"), "").code(1).out(),
        "KeyError: 3",
    );
}

#[test]
fn what_the_computer_lacks_is_left_blank_and_is_marked_once_it_is_there() {
    if !has("gcc") {
        return;
    }
    let home = Home::new()
        .with("in/ada.c", include_str!("../../assets/bots/c/bot.c"))
        .with("in/ben/bot.toml", "run = 'cobol bot.cob'")
        .with("in/cy.c", "int main() { oops }")
        .with("in/di/bot.go", "");
    let home = with_bot(home, "broken/bin/gcc", "exit 1");
    let mut command = home.game(&format!("mark in {QUICK} --json"));
    command.env("PATH", format!("{}:/usr/bin:/bin", home.file("broken/bin").display()));
    let run = assert_cmd::Command::from_std(command).assert().code(1);
    assert_holds(&run.err(), "can't run our own C starter");
    assert_eq!(
        all(&serde_json::from_str(&run.out()).unwrap(), "mark"),
        json!([null, null, null, null])
    );
    let mended = marks(&home, &format!("in {QUICK}"), 1);
    assert_eq!(all(&mended, "status"), json!(["marked", "unclear", "failed", "unclear"]));
    assert_holds(&home.read("out/feedback/cy/report.txt"), "oops");
}

#[test]
fn two_versions_are_never_chosen_between() {
    let download = [
        bot_at("jo/v1/"),
        bot_at("jo/v2/"),
        bot_at("kim/"),
        file("Kim.zip", zipped(bot_at(""))),
        file("lee/bot.py", "input()"),
        file("lee/final.zip", zipped([("bot.py", "input(2)")])),
        bot_at("max/"),
        file("max/book.zip", zipped([("book.txt", "b2")])),
    ];
    let home = Home::new().with("in.zip", zipped(download.concat()));
    let marks = marks(&home, &format!("in.zip {QUICK}"), 1);
    let mut statuses =
        Vec::from_iter(
            marks["students"].as_array().unwrap().iter().map(|it| {
                format!("{} {}", it["name"], it["status"]).to_lowercase().replace('"', "")
            }),
        );
    statuses.sort();
    assert_eq!(statuses, ["jo unclear", "kim unclear", "lee unclear", "max marked"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_zip_stays_in_its_folder_and_one_past_a_limit_is_refused_in_little_memory() {
    let home = Home::new();
    let outside = format!("{}/escaped", home.path().display());
    let escapes = ["../../../../escaped", "..\\..\\escaped2", &outside].map(|name| file(name, "x"));
    let nested =
        |depth| (0..depth).fold(zipped(bot_at("")), |inner, _| zipped([("inner.zip", inner)]));
    let home = home
        .with("in/a-escapes.zip", zipped([bot_at(""), escapes.concat()].concat()))
        .with("in/b-nested.zip", nested(2))
        .with("in/c-deep.zip", nested(3))
        .with("in/d-large.zip", zipped((0..11).map(|it| (format!("{it}.py"), vec![0; 10_000_000]))))
        .with("in/e-many.zip", zipped((0..5001).map(|it| (format!("{it}.py"), ""))))
        .with("in/f-vast.zip", zipped((0..50_001).map(|it| (format!(".git/{it}"), ""))))
        .with("in/g-damaged.zip", "PK\x03\x04")
        .with("tmp/keep", "");
    let script = format!(
        "ulimit -v 400000; TMPDIR=$PWD/tmp \"$GAME\" mark in {QUICK} --jobs 1 --json --trust"
    );
    let output = home.program("sh").args(["-c", &script]).output().unwrap();
    let marks: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    let reasons = [
        "",
        "",
        "over 3 deep",
        "over 100MB",
        "over 5000 files",
        "over 50000 files",
        "can't be unpacked",
    ];
    for (student, reason) in marks["students"].as_array().unwrap().iter().zip(reasons) {
        assert_eq!(
            student["status"],
            if reason.is_empty() { "marked" } else { "unclear" },
            "{student}"
        );
        assert_holds(student["note"].as_str().unwrap_or_default(), reason);
    }
    let mut everything = walkdir::WalkDir::new(home.path()).into_iter().flatten();
    assert!(!everything.any(|found| found.file_name().to_string_lossy().starts_with("escaped")));
}

#[test]
fn a_mistake_in_the_command_is_refused_before_any_game() {
    let home = with_submission(Home::new(), "in/ada", &sound())
        .with("quote.csv", "name,id\nAda,1\n\"Ben,2\nCy,3\n")
        .with("used.csv", "name,grade\nAda,55\n")
        .with("empty/notes.txt", "")
        .with("out/gradebook.csv", "name\nAda\n");
    for (args, reason) in [
        ("in --out in/marks", "among the submissions"),
        ("in --out out --class out/gradebook.csv", "would write over"),
        ("in --out out --class quote.csv", "line 3: a quote is not closed"),
        ("in --out out --class used.csv", "has marks in it already"),
        ("in --out out --class used.csv --column NAME", "says who the students are"),
        ("in --out out --within 0", "from 0.5 to 100"),
        ("empty --out out", "nobody's work"),
    ] {
        assert_holds(&home.run(&format!("mark {args}"), "").code(2).err(), reason);
    }
    assert_eq!(fs::read_dir(home.file("out")).unwrap().count(), 1);
}
