//! A page, with a stand-in for the script. web/tests has the real one.

use proptest::prelude::*;
use ratatui::layout::Size;
use serde_json::{Value, json};

use super::address::{Address, Place};
use super::folder::{Files, Folder};
use super::letters::Window;
use super::saving::blank_learner;
use super::{Page, think};
use crate::game::Seed;
use crate::game::testing::seeded;
use crate::learn::LearnerKind;
use crate::sitting::{Choices, Progress, SavedGames};
use crate::tui::Fit;

const BACKUP: &str = include_str!("../../../tests/fixtures/backup-1.json");

struct Tab {
    page: Page,
    files: Files,
    frame: Value,
}

impl Tab {
    fn open(address: &[(&str, &str)], files: Files) -> Self {
        let window = json!({
            "width": 390, "height": 844, "density": 3, "zoom": 1, "isDark": true, "isStill": true,
        });
        let start = json!({ "address": address, "query": [], "languages": ["xx", "en-GB", "de"], "seed": 1, "window": window, "files": files });
        let mut tab =
            Self { page: Page::open(&start.to_string()).unwrap(), files, frame: json!({}) };
        tab.settle();
        tab
    }

    /// Obeys every instruction at once.
    fn settle(&mut self) {
        self.frame = serde_json::from_str(&self.page.frame()).unwrap();
        let instructions = self.frame["instructions"].as_array().unwrap().clone();
        for instruction in &instructions {
            if instruction["kind"] == "keep" {
                let files = self.page.keep(&json!(self.files).to_string(), "2026.12.31").unwrap();
                self.files = serde_json::from_str(&files).unwrap();
            } else if let Some(work) = instruction["work"].as_str() {
                let done =
                    json!({ "done": { "worker": instruction["worker"], "result": think(work) } });
                self.page.hear(&done.to_string()).unwrap();
            }
        }
        if !instructions.is_empty() {
            self.settle();
        }
    }

    fn hear(&mut self, input: &Value) -> &mut Self {
        self.page.hear(&input.to_string()).unwrap();
        self.settle();
        self
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.hear(&json!({ "key": key }));
        }
        self
    }

    fn status(&self) -> &str {
        self.frame["status"].as_str().unwrap()
    }
}

fn restored(folder: &mut Folder, text: &str) -> String {
    folder.restore("mine.json", text)
}

/// After these games against MENACE, which has X.
fn after_games(keys: &str, games: usize) -> Folder {
    let mut tab = Tab::open(&[("x", "menace")], Files::new());
    for _ in 0..games {
        tab.press(keys).press("r");
    }
    Folder::new(tab.files)
}

fn games_learned(folder: &mut Folder) -> u64 {
    folder.load(blank_learner(LearnerKind::Menace)).tally.games()
}

#[test]
fn a_backup_in_format_1_opens_whole() {
    let mut folder = Folder::default();
    assert_eq!(restored(&mut folder, BACKUP), "Opened mine.json. New finished games: 2.");
    let mut upgraded: Value = serde_json::from_str(BACKUP).unwrap();
    for name in ["choices.json", "progress.json"] {
        let old = upgraded["files"][name].as_str().unwrap();
        upgraded["files"][name] = old.replace("format\":1", "format\":2").into();
    }
    assert_eq!(serde_json::from_str::<Value>(&folder.backup()).unwrap(), upgraded);
    assert_eq!(folder.load(SavedGames::default()).unfinished().count(), 1);
    assert_eq!(folder.load(Choices::default()).names.len(), 1);
    assert_ne!(folder.load(Progress::default()), Progress::default());
    assert_eq!((games_learned(&mut folder), folder.warnings), (1, Vec::new()));
}

#[test]
fn a_backup_adds_to_what_is_there_and_only_once() {
    let mut home = after_games("123456789", 2);
    let school = after_games("987654321", 3).backup();
    assert_eq!(restored(&mut home, &school), "Opened mine.json. New finished games: 3.");
    assert_eq!((home.records().count(), games_learned(&mut home)), (5, 5));
    let once = home.files.clone();
    for again in [school, home.backup()] {
        assert_eq!(restored(&mut home, &again), "Opened mine.json. All that it holds is here.");
        assert_eq!(home.files, once);
    }
}

#[test]
fn a_backup_that_is_wrong_anywhere_changes_nothing() {
    let mut folder = after_games("123456789", 1);
    let before = folder.files.clone();
    for (text, cause) in [
        (String::new(), "was not made by Save to a file"),
        (BACKUP[..BACKUP.len() / 2].to_owned(), "or it is damaged"),
        (BACKUP.replacen(r#""format":1"#, r#""format":2"#, 1), "a newer release"),
        (BACKUP.replace("people", "peeple"), "it is damaged"),
        (BACKUP.replace("1. ", "1. z9 "), "it is damaged"),
    ] {
        let news = restored(&mut folder, &text);
        assert!(news.contains(cause) && news.ends_with("Nothing has changed."), "{news}");
        assert_eq!(folder.files, before);
    }
}

#[test]
fn a_stored_file_that_cannot_be_read_is_never_lost() {
    let newer = r#"{"format":99}"#;
    for (text, name) in [(newer, "saved.json"), ("{", "saved.json.damaged-1")] {
        let mut tab = Tab::open(&[], Files::from([("saved.json".into(), text.into())]));
        assert!(tab.status().starts_with("saved.json: it is"), "{}", tab.status());
        assert_eq!(tab.press("5").files[name], text);
    }
}

#[test]
fn a_win_brings_its_star_by_way_of_a_worker() {
    let mut tab = Tab::open(&[("o", "random")], Files::new());
    let mut keys = "r123456789".chars().cycle().take(200);
    while !tab.status().contains("X wins") {
        tab.press(&keys.next().unwrap().to_string());
    }
    assert!(tab.status().contains("star"), "{}", tab.status());
    assert!(tab.files["progress.json"].contains(r#""stars":1"#));
}

#[test]
fn each_search_comes_back_from_a_worker() {
    assert!(Tab::open(&[], Files::new()).press("142t").status().contains("Tip: "));
    let puzzle = Tab::open(&[("puzzles", ""), ("variant", "7x6k4")], Files::new());
    assert!(puzzle.status().contains("In this picture"), "{}", puzzle.status());
    let mut game = Tab::open(&[("variant", "4x4k3"), ("x", "hard"), ("o", "easy")], Files::new());
    assert!(game.press("a").status().contains("X played") || game.status().contains("It wins"));
    assert!(!game.status().contains("Looking back"));
}

#[test]
fn a_lesson_gets_smaller_letters_only_where_it_needs_them() {
    let columns = |room| Tab::open(&[(room, "")], Files::new()).frame["grid"]["columns"].clone();
    assert_eq!(["play", "lab", "tree"].map(columns), [40, 48, 48]);
}

fn read(parts: &[(&str, &str)]) -> Address {
    let parts = parts.iter().map(|&(name, value)| (name.to_owned(), value.to_owned()));
    Address::read(&Vec::from_iter(parts), &[], Seed(1))
}

#[test]
fn an_address_is_read_as_people_type_it_and_each_mistake_is_named() {
    let tidy = read(&[("variant", "ultimate"), ("o", "medium"), ("lab", "")]);
    let untidy = read(&[(" Variant", "ULTIMATE "), ("O", " Medium"), ("LAB", ""), ("lang", "EN")]);
    assert_eq!((untidy.setup, untidy.place, untidy.mistakes), (tidy.setup, Place::Lab, vec![]));
    for (name, value, cause) in [
        ("zork", "", "doesn't know “zork”"),
        ("variant", "99x99", "“variant=99x99” is left out"),
        ("o", "cmd:rm -r", "a player is human"),
        ("x", "menace:/etc/passwd", "a player is human"),
        ("best-of", "0", "from 1"),
        ("seed", "-1", "a whole number"),
        ("kit", "a1 a1", "a few moves"),
    ] {
        let address = read(&[(name, value), ("tree", "")]);
        assert!(address.mistakes.concat().contains(cause), "{:?}", address.mistakes);
        assert_eq!(address.place, Place::Tree);
    }
    assert!(read(&[("variant", "gomoku"), ("o", "menace")]).mistakes[0].contains("plays only"));
}

fn inputs() -> impl Strategy<Value = Value> {
    prop_oneof![
        6 => "[1-9nrusmgbcw?/李]|Enter|Escape|Tab|ArrowDown|ArrowLeft".prop_map(|key| json!({ "key": key })),
        4 => (-5.0..60.0, -5.0..60.0, any::<bool>())
            .prop_map(|(x, y, it): (f64, f64, _)| json!({ "tap": { "x": x, "y": y, "isTouch": it } })),
        2 => (0..40usize).prop_map(|number| json!({ "press": number })),
        1 => any::<String>().prop_map(|text| json!({ "typed": text })),
        1 => (0..2500u16, 0..1500u16, 0.5..4.0, 0.25..5.0).prop_map(|(width, height, density, zoom): (u16, u16, f64, f64)| {
            json!({ "window": {
                "width": width, "height": height, "density": density, "zoom": zoom,
                "isDark": false, "isStill": false,
            } })
        }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..seeded() })]

    #[test]
    fn nothing_that_a_browser_sends_panics(inputs in prop::collection::vec(inputs(), 0..40)) {
        let mut tab = Tab::open(&[], Files::new());
        for input in inputs {
            // The Workers are left out, since they would play on for ever.
            tab.page.hear(&input.to_string()).unwrap();
            prop_assert!(tab.page.frame().contains("\"controls\""));
        }
    }

    #[test]
    fn any_address_gives_a_game_that_can_start(
        parts in prop::collection::vec(("variant|x|o|best-of|kit|seed|\\PC{0,5}", "gomoku|menace|b2|7|\\PC{0,9}"), 0..5),
    ) {
        let address = Address::read(&parts, &[], Seed(1));
        prop_assert!(!address.kit().boxes.is_empty());
        prop_assert!(address.setup.unwrap_or_default().check().is_ok());
    }

    #[test]
    fn a_changed_backup_is_added_whole_or_not_at_all(place: prop::sample::Index, text in "[ -~]{0,3}") {
        let mut bytes = BACKUP.as_bytes().to_vec();
        let place = place.index(bytes.len());
        bytes.splice(place..=place, text.bytes());
        let mut folder = Folder::default();
        let news = restored(&mut folder, &String::from_utf8_lossy(&bytes));
        prop_assert_eq!(news.ends_with("Nothing has changed."), folder.files.is_empty());
    }

    #[test]
    fn a_lesson_fits_any_window_and_fills_it(
        width in 320.0..1900.0, height in 280.0..2000.0, density in prop::sample::select(&[1.0, 1.25, 2.0, 3.0][..]),
    ) {
        let window = Window { width, height, density, zoom: 1.0, is_dark: true, is_still: true };
        let fit = |size: Size| if size.width >= 80 && size.height >= 24 { Fit::Roomy } else { Fit::TooSmall };
        let grid = window.grid(fit);
        prop_assert_eq!(fit(grid.size()), Fit::Roomy);
        let spare = width * density - f64::from(grid.columns * grid.pitch);
        prop_assert!((0.0..f64::from(grid.pitch)).contains(&spare));
    }
}

#[test]
fn the_status_tells_each_move_undo_and_line_as_line_mode_describes_them() {
    let mut tab = Tab::open(&[], Files::new());
    assert!(tab.press("14").status().starts_with("O plays left. X to move. Player A."));
    assert!(tab.press("u").status().starts_with("O takes back left. O to move."));
    assert!(
        tab.press("4253").status().contains("X has a line: upper left, top, upper right. X wins!")
    );
    let mut tab = Tab::open(&[("variant", "ultimate")], Files::new());
    let said = "X plays top in the centre board. O to move in the top board.";
    assert!(tab.press("52").status().starts_with(said), "{}", tab.status());
}

#[test]
fn the_address_sets_the_language_and_else_the_menu_does() {
    let mut tab = Tab::open(&[("colour", "red"), ("LANG", "pt-BR")], Files::new());
    assert_eq!([&tab.frame["language"], &tab.frame["title"]], ["pt-BR", "Jogo da velha"]);
    assert!(tab.status().starts_with("Esta página não entende"));
    for key in ["n", "ArrowLeft", "ArrowUp", "ArrowRight"] {
        tab.hear(&json!({ "key": key }));
    }
    assert_eq!(Tab::open(&[], tab.files.clone()).frame["language"], "zh-Hans");
    assert_eq!(Tab::open(&[("lang", "en")], tab.files).frame["language"], "en");
    assert!(Tab::open(&[("lang", "xx")], Files::new()).status().contains("no such language"));
}
