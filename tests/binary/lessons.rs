//! `tree` and `kit`.

use serde_json::json;

use crate::support::{Home, Printed, assert_holds};

#[test]
fn the_tree_has_the_published_counts() {
    let home = Home::new();
    let figures = |args: &str| {
        let tree = home.json(&format!("tree {args}"));
        json!([tree["value"], tree["positions"], tree["positions_with_cuts"]])
    };
    assert_eq!(figures(""), json!(["draw", 549_946, 18_297]));
    assert_eq!(figures("--position OOX/.X./OX."), json!(["draw", 14, 10]));
    assert_eq!(figures("b2 b1")[0], "win");
    assert_eq!(figures("b2 b1 a1")[0], "loss");
    assert_eq!(figures("1 4 2 5 3"), json!([null, 1, 1]));
    assert_holds(&home.run("tree --position XXX/.../...", "").code(2).err(), "bad position");
}

#[test]
fn a_worksheet_is_whole_if_it_is_small_and_bounded_if_it_is_not() {
    let home = Home::new();
    insta::assert_snapshot!(home.run("tree --plain", "").success().out());
    let largest = home.run("tree --position .../.../...", "").success().out();
    let (pupils, teachers) = largest.split_once('\x0c').unwrap();
    assert!(pupils.contains("Only the top 82") && !pupils.contains("Answers"));
    assert!(teachers.starts_with("\nAnswers"));
    assert!(largest.lines().count() < 135 && largest.lines().all(|line| line.len() <= 80));
    assert_holds(&home.run("tree 1 4 2 5 3", "").success().out(), "X wins");
}

#[test]
fn a_kit_has_a_label_for_each_box_and_the_beads_to_fill_them() {
    let home = Home::new();
    for (args, boxes, beads) in
        [("", 304, 1720), ("--seat O", 289, 1991), ("--beads 8,6,4,2", 304, 3440)]
    {
        home.run(&format!("kit kit.html {args}"), "").success();
        let page = home.read("kit.html");
        assert_eq!(page.matches("class=\"label\"").count(), boxes);
        assert_holds(&page, &format!("<th>All</th><th>{beads}</th>"));
        assert!(["<script", "http", "src=", "href=", "url("].iter().all(|it| !page.contains(it)));
    }
    assert_holds(
        &home.run("kit kit.html a1 b1 a2 a3", "").success().out(),
        "21 boxes that plays X",
    );
}

#[test]
fn a_kit_that_is_refused_writes_nothing() {
    let home = Home::new().with("notes.html", "my notes");
    for (args, reason) in [
        ("a1 b2 c3", "name comes before the moves"),
        ("notes.html a1 a1", "move 2"),
        ("kit.html 1 4 2 5 3", "needs no box"),
    ] {
        assert_holds(&home.run(&format!("kit {args}"), "").code(2).err(), reason);
    }
    assert_eq!(home.read("notes.html"), "my notes");
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 1);
}
