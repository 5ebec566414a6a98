use std::fs;

use proptest::prelude::*;
use tempfile::TempDir;

use super::class_list::are_headings;
use super::join::HandedIn;
use super::*;
use crate::game::Seed;
use crate::game::testing::seeded;
use crate::host::store::Table;
use crate::tournament::download::Download;

fn list(text: &str) -> ClassList {
    ClassList::of(Table::parse(text, are_headings).unwrap())
}

/// For each student the label of their work, `-` or `?`, and then the work that fits nobody.
fn joined(class: &str, files: &[&str]) -> String {
    let folder = TempDir::new().unwrap();
    for name in files {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let download = Download::open(folder.path()).unwrap();
    let class = Class::join(&download.works, Some(&list(class)));
    let labels = class.members.iter().map(|member| match &member.handed_in {
        HandedIn::Work(work) => work.label.clone(),
        HandedIn::Nothing => "-".to_owned(),
        HandedIn::Unclear(_) => "?".to_owned(),
    });
    let unmatched = class.unmatched.iter().map(|work| format!("!{}", work.label));
    Vec::from_iter(labels.chain(unmatched)).join(" ")
}

#[test]
fn work_is_joined_by_id_or_else_by_name_and_never_by_a_guess() {
    let canvas = "Student,ID\n\"Li, Jo\",1\n\"Li, Jo\",2\n\"Ng, Al\",3";
    for (class, files, expected) in [
        (canvas, &["lijo_2_9_a.py", "other_3_9_a.py"][..], "- lijo_2 other_3"),
        (canvas, &["lijo_1_9_a.py", "ngal_7_9_a.py"], "lijo_1 - ?"),
        (canvas, &["ngal_3_9_a.py", "ngal_7_9_a.py"], "- - ngal_3 !ngal_7"),
        (canvas, &["Jo Li.py", "al_ng.py", "index.html"], "? ? al_ng.py"),
        (canvas, &["Jo Li.py", "1.py"], "1.py ? -"),
        (canvas, &["3.py", "Al Ng.zip"], "- - ?"),
        (canvas, &["al.py"], "- - - !al.py"),
        ("name,id\nAda King,101\nBen Smith,102", &["Ben Smith CS 101.py"], "? ?"),
        ("name\nJ Smith", &["jsmith2.py"], "- !jsmith2.py"),
        ("Student;ID\nLi, Jo;1\nStudent, Test;9", &["lijo_1_9_a.py"], "lijo_1 -"),
        // These are not Canvas's numbers, though they look it.
        ("name,id\nJo Li,2\nAl Ng,1", &["lijo_1_9_a.py", "ngal_2_9_a.py"], "lijo_1 ngal_2"),
        ("name\nZoë Li\nZoe Li\nSøren", &["zoë li.py", "soren.py"], "zoë li.py - soren.py"),
        (
            "name,number\nJo,7\nAl,1234\nEd,5",
            &["007.py", "hw_1234_final.py", "Ed 2.py"],
            "007.py hw_1234_final.py Ed 2.py",
        ),
        ("name,email\nJo,jo.li@uni.example", &["Jo.Li@uni.example.py"], "Jo.Li@uni.example.py"),
        (
            "github_username,name\nann,\nmary-ann,",
            &["hw-ann.py", "hw-mary-ann.py"],
            "hw-ann.py hw-mary-ann.py",
        ),
    ] {
        assert_eq!(joined(class, files), expected);
    }
}

fn entered(class: &str, column: Option<&str>, mark: f64) -> String {
    let list = list(class);
    let mut gradebook = Gradebook::new(&list, column).unwrap();
    gradebook.enter(list.students[0].row, Some(mark));
    String::from_utf8(gradebook.to_bytes().unwrap()).unwrap()
}

#[test]
fn a_mark_goes_in_its_own_column_and_is_scaled_to_its_maximum() {
    let canvas = "Student,ID,Quiz (1)\nPoints Possible,,\"1,000.00\"\nJo,1,\n";
    assert!(entered(canvas, None, 45.5).ends_with("Jo,1,455\n"));
    assert_eq!(
        entered(canvas, Some("Bot"), 45.5),
        "Student,ID,Quiz (1),Bot\nPoints Possible,,\"1,000.00\",100\nJo,1,,45.5\n"
    );
    let moodle = "Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 1,Jo,,,0.25\n";
    assert!(entered(moodle, None, 99.0).ends_with(",0.24,0.25\n"));
    assert!(entered(moodle, None, 100.0).ends_with(",0.25,0.25\n"));
    assert_eq!(entered("Title\nname;Grade\nJo\n", None, 45.5), "Title\nname;Grade\nJo;45.5\n");
}

#[test]
fn a_maximum_in_a_heading_is_heeded_and_a_scale_of_words_is_refused() {
    for column in ["Bot /20", "Mark (out of 20)"] {
        assert!(entered("name\nJo\n", Some(column), 50.0).ends_with("Jo,10\n"));
    }
    let scale = list("Identifier,Full name,Status,Grade,Scale\nParticipant 1,Jo,,,Fail Pass\n");
    assert!(Gradebook::new(&scale, None).is_err());
}

#[test]
fn an_old_mark_gives_way_and_is_counted_but_an_excuse_stays() {
    let class = list("name,Bot\nAl,90\nBo,80\nCy,EX\nDi,Needs Grading\nEd,50\n");
    let mut gradebook = Gradebook::new(&class, Some("bot")).unwrap();
    for (row, mark) in
        [Some(50.0), None, Some(50.0), Some(50.0), Some(50.0)].into_iter().enumerate()
    {
        gradebook.enter(row, mark);
    }
    assert_eq!(gradebook.to_bytes().unwrap(), b"name,Bot\nAl,50\nBo,\nCy,EX\nDi,50\nEd,50\n");
    assert_eq!(gradebook.column_in_use().replaced, 2);
}

#[test]
fn what_a_run_keeps_in_format_1_opens() {
    let fixtures =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/marking-1");
    let out = TempDir::new().unwrap();
    let earlier = Earlier::open(out.path()).unwrap();
    fs::copy(fixtures.join("seed.json"), earlier.folder("seed.json")).unwrap();
    assert_eq!(earlier.seed(None, Seed(0)).unwrap(), Seed(7));
    let [marked, failed] =
        ["marked.json", "failed.json"].map(|it| earlier::recall(&fixtures.join(it)).unwrap());
    assert_eq!(
        (marked.summary.standing.mark(), failed.summary.standing.mark()),
        (Some(50.0), Some(0.0))
    );
    assert!(marked.files["games.pgn"].starts_with("[Event"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_list_keeps_its_students_when_a_mark_is_entered(
        text in "((name|ID|Student|Identifier|Grade|A \\(1\\)|B \\[x: 2\\]|é|)[,;]){1,5}\n(((Participant 1|Points Possible|1\\.5|é|)[,;]){0,5}\n){1,3}",
    ) {
        if let Ok(table) = Table::parse(&text, are_headings) {
            let class = ClassList::of(table);
            if let Ok(mut gradebook) = Gradebook::new(&class, None) {
                for student in &class.students {
                    gradebook.enter(student.row, Some(50.0));
                }
                let written = String::from_utf8(gradebook.to_bytes().unwrap()).unwrap();
                prop_assert!(written.lines().count() > class.students.len());
            }
        }
    }
}
