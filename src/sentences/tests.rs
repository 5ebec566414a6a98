use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::Entry;

use super::*;
use crate::game::Tally;

const ENGLISH: &str = include_str!("../../assets/languages/en/tictactoe.ftl");

/// Each message's key, with its text.
fn messages() -> BTreeMap<&'static str, String> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(ENGLISH).unwrap().body {
        if let Entry::Message(message) = &entry {
            let key = message.id.name;
            let alone = fluent_syntax::ast::Resource { body: vec![entry] };
            assert_eq!(messages.insert(key, fluent_syntax::serializer::serialize(&alone)), None);
        }
    }
    messages
}

/// Each key that the source asks for, and whether it is given any variable there.
fn calls() -> BTreeSet<(String, bool)> {
    let mut calls = BTreeSet::new();
    for entry in walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")) {
        let path = entry.unwrap().into_path();
        if path.is_dir() || path.ends_with("sentences/tests.rs") {
            continue;
        }
        let text = fs::read_to_string(path).unwrap();
        let code = text.lines().filter(|line| !line.trim().starts_with("//"));
        let code: String = code.flat_map(str::split_whitespace).collect();
        for call in code.split("say!(\"").skip(1) {
            let (key, rest) = call.split_once('"').unwrap();
            calls.insert((key.to_owned(), !rest.trim_start_matches(',').starts_with(')')));
        }
    }
    calls
}

#[test]
fn every_message_is_used() {
    let calls = calls();
    for key in messages().keys() {
        let is_in_another = ENGLISH.contains(&format!("{{ {key} }}"));
        assert!(is_in_another || calls.iter().any(|(asked, _)| asked == key), "{key}");
    }
}

/// The compiler checks a message's variables only where it is given some.
#[test]
fn a_message_that_is_given_no_variables_has_none() {
    let messages = messages();
    for (key, has_variables) in calls() {
        assert_eq!(messages[key.as_str()].contains('{'), has_variables, "{key}");
    }
}

#[test]
fn a_count_chooses_its_form_and_keeps_its_digits_however_large() {
    let axis = [0, 1, 2, u64::MAX].map(|games| chart_axis(games, 10));
    let games = ["0 games", "1 game", "2 games", "18446744073709551615 games"];
    assert_eq!(axis, games.map(|games| format!("{games}, 10 a bar")));
    let wins = (1 << 53) + 1;
    assert_eq!(tally(Tally { wins, draws: 0, losses: 1 }), "9007199254740993 won, 0 drawn, 1 lost");
    assert_eq!([7, 18_297, 1_000_005].map(grouped), ["7", "18,297", "1,000,005"]);
}

#[test]
fn a_name_stays_text() {
    let name = "{ $second } { game-count } \"\\u0041\"";
    assert_eq!(headline(None, name, "Ben"), format!("{name} against Ben"));
}
