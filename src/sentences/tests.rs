use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::Entry;
use rust_embed::RustEmbed;

use super::*;
use crate::game::testing::random_games;
use crate::game::{Cell, Game, Tally, Ultimate, Variant};
use crate::words::{
    Language, LanguageFiles, Meant, Numbering, folded, parse_move, parse_move_or_place,
};

/// Each message's key, with its text.
fn messages(language: Language) -> BTreeMap<String, String> {
    let file = <LanguageFiles as RustEmbed>::get(&format!("{language}/tictactoe.ftl")).unwrap();
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(str::from_utf8(&file.data).unwrap()).unwrap().body {
        if let Entry::Message(message) = &entry {
            let key = message.id.name.to_owned();
            let alone = fluent_syntax::ast::Resource { body: vec![entry] };
            let text = fluent_syntax::serializer::serialize(&alone);
            let text =
                Vec::from_iter(text.lines().filter(|line| !line.starts_with('#'))).join("\n");
            assert_eq!(messages.insert(key, text), None, "{language}");
        }
    }
    messages
}

/// What a message has in braces, such as `$name` or `$count ->`, and so has any message named there.
fn placeables(key: &str, messages: &BTreeMap<String, String>) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for rest in messages[key].split('{').skip(1) {
        let inside = rest.split(['}', '\n']).next().unwrap().trim();
        if inside.starts_with('$') {
            found.insert(inside.to_owned());
        } else {
            assert!(messages.contains_key(inside), "{key} names {inside}");
            found.extend(placeables(inside, messages));
        }
    }
    found
}

/// Runs it once in each language.
fn in_each_language(check: impl Fn(Language)) {
    assert!(Language::all().count() >= 6);
    for language in Language::all() {
        speak(language);
        check(language);
    }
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
        for call in code.replace("synonyms!", "say!").split("say!(\"").skip(1) {
            let (key, rest) = call.split_once('"').unwrap();
            calls.insert((key.to_owned(), !rest.trim_start_matches(',').starts_with(')')));
        }
    }
    calls
}

#[test]
fn every_message_is_used() {
    let calls = calls();
    let messages = messages(Language::ENGLISH);
    // `Language::name` reads that one from the file.
    for key in messages.keys().filter(|key| *key != "language-name") {
        let is_in_another = messages.values().any(|text| text.contains(&format!("{{ {key} }}")));
        assert!(is_in_another || calls.iter().any(|(asked, _)| asked == key), "{key}");
    }
}

/// The compiler checks a message's variables only where it is given some.
#[test]
fn a_message_that_is_given_no_variables_has_none() {
    let messages = messages(Language::ENGLISH);
    for (key, has_variables) in calls() {
        assert_eq!(messages[&key].contains('{'), has_variables, "{key}");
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

/// A language may choose its forms by other variables than English does, but it shows all the same ones.
#[test]
fn each_language_has_the_messages_and_the_variables_of_english() {
    let english = messages(Language::ENGLISH);
    let name = |placeable: &String| placeable.trim_end_matches(" ->").to_owned();
    in_each_language(|language| {
        let own = messages(language);
        assert!(own.keys().eq(english.keys()), "{language}");
        assert_eq!(own["language-name"], format!("language-name = {}", language.name()));
        for key in english.keys() {
            let [wanted, found] = [&english, &own].map(|messages| placeables(key, messages));
            let [given, used] =
                [&wanted, &found].map(|it| BTreeSet::from_iter(it.iter().map(name)));
            assert!(used.is_subset(&given), "{language}: {key} has {used:?}");
            let mut shown = wanted.iter().filter(|it| !it.ends_with("->"));
            assert!(shown.all(|it| used.contains(it)), "{language}: {key} has only {used:?}");
        }
    });
}

fn typed(line: &str, variant: Variant) -> Option<Cell> {
    parse_move(line, variant, Numbering::Reading, &vocabulary()).ok()
}

#[test]
fn whatever_names_a_cell_can_be_typed_with_or_without_accents_and_english_always_can() {
    let english = Vec::from_iter(Variant::CLASSIC.cells().iter().map(place));
    in_each_language(|language| {
        assert_eq!(vocabulary().ambiguous(), [""; 0], "{language}");
        for (cell, in_english) in Variant::CLASSIC.cells().iter().zip(&english) {
            let own = place(cell);
            let number = say!("number", number = cell.place_of_nine() + 1);
            for line in [&own, &folded(&own), &own.to_uppercase(), &number, in_english] {
                assert_eq!(typed(line, Variant::CLASSIC), Some(cell), "{language}: {line}");
            }
            let meant =
                parse_move_or_place(&own, Variant::ULTIMATE, Numbering::Reading, &vocabulary());
            assert_eq!(meant, Ok(Meant::Place(cell)));
        }
        let in_ultimate = |line: String| meant(&line, Variant::ULTIMATE, Numbering::Reading);
        for board in Variant::CLASSIC.cells() {
            assert_eq!(board_meant(&small_board(board)), Some(board), "{language}");
        }
        for cell in Variant::ULTIMATE.cells() {
            let name = whereabouts(cell, Variant::ULTIMATE);
            assert_eq!(in_ultimate(name), Ok(Meant::Cell(cell)), "{language}");
        }
        assert!(in_ultimate("top left board".into()).is_err());
        assert_eq!(typed("column a, row 3", Variant::CLASSIC), "a3".parse().ok());
        for cell in Variant::GOMOKU.cells() {
            assert_eq!(typed(&cell.to_string(), Variant::GOMOKU), Some(cell), "{language}");
        }
        let advice =
            say!("ways-to-move-small") + &say!("typed-disagree") + &say!("typed-which-cell");
        for example in advice.split(['"', '“', '”']).skip(1).step_by(2) {
            assert!(typed(example, Variant::CLASSIC).is_some(), "{language}: {example}");
        }
    });
}

#[test]
fn each_language_names_a_cell_in_its_own_ways() {
    for (code, lines) in [
        (
            "es",
            "esquina superior derecha|arriba derecha|fila 1 a la derecha|1ª fila, 3ª columna|¡tres!|a la casilla 3",
        ),
        (
            "fr",
            "coin en haut a droite|1re ligne 3e colonne|le coin supérieur droit|première ligne, à droite|à la case 3|la 3e case",
        ),
        ("de", "rechts oben|die obere rechte Ecke|obenrechts|erste Zeile dritte Spalte"),
        (
            "pt",
            "canto superior direito|em cima a direita|tres|linha 1, coluna 3|a casa 3|a terceira casa",
        ),
        ("zh", "右上角|右上方的格子|第一行第三列|１，３|下在右上。|下右上角|第一排第三个"),
    ] {
        speak(code.parse().unwrap());
        for line in lines.split('|') {
            assert_eq!(typed(line, Variant::CLASSIC), "c1".parse().ok(), "{line}");
        }
        assert_eq!(
            ["unde", "a", "你好", "a 5"].map(|line| typed(line, Variant::CLASSIC)),
            [None; 4]
        );
    }
}

#[test]
fn a_first_cell_is_not_taken_for_the_middle_one() {
    speak("zh".parse().unwrap());
    let cell = |line| typed(line, Variant::CLASSIC).map(|cell| cell.to_string());
    assert_eq!(["第三行第一个", "row 3, number 1"].map(cell), ["a3"; 2].map(|it| Some(it.into())));
    assert_eq!(["上面第一个", "第二列第一个", "top 1"].map(cell), [None, None, None]);
    assert_eq!(["the middle one", "下中间"].map(cell), ["b2"; 2].map(|it| Some(it.into())));
}

/// A voice may make nothing of a comma or a space.
fn sounds(text: &str) -> String {
    folded(text).replace(|c: char| !c.is_alphanumeric(), "")
}

#[test]
fn no_two_positions_sound_alike() {
    let some_games = |name| (0..8).flat_map(move |seed| random_games(name, seed));
    let games =
        Vec::from_iter(["classic", "4x4", "gomoku", "ultimate"].into_iter().flat_map(some_games));
    in_each_language(|language| {
        let nine = Variant::CLASSIC.cells();
        let some_of_nine =
            |set: u16| nine.iter().filter(move |it| set >> it.place_of_nine() & 1 == 1);
        let lists = (0..512).map(|set| sounds(&list(some_of_nine(set).map(place))));
        assert_eq!(BTreeSet::from_iter(lists).len(), 512, "{language}");

        let mut heard = BTreeMap::new();
        for game in &games {
            let position = game.position();
            let earlier =
                heard.insert((game.variant().to_string(), sounds(&whole_game(game))), position);
            assert!(earlier.is_none_or(|it| it == position), "{language}: {}", whole_game(game));
        }
    });
}

#[test]
fn a_narrator_tells_each_move_undo_and_line() {
    let mut narrator = Narrator::default();
    let mut game = Game::new("misere".parse().unwrap());
    assert_eq!(narrator.follow(&game).unwrap(), "The board is empty.");
    assert_eq!(narrator.follow(&game), None);
    let mut told = |game: &mut Game, undos, cells: &[&str]| {
        for _ in 0..undos {
            game.undo();
        }
        for cell in cells {
            game.play(cell.parse().unwrap()).unwrap();
        }
        narrator.catch_up(game).unwrap()
    };
    assert_eq!(told(&mut game, 0, &["b2", "a1"]), "X plays centre. O plays upper left.");
    assert_eq!(told(&mut game, 2, &[]), "O takes back upper left. X takes back centre.");
    assert_eq!(
        told(&mut game, 0, &["a1", "a2", "b1", "b2"]),
        "X has upper left, top. O has left, centre. Last, O played centre."
    );
    assert_eq!(
        told(&mut game, 0, &["c1"]),
        "X plays upper right. X has a line: upper left, top, upper right."
    );

    let mut game = Game::new(Variant::ULTIMATE);
    let join =
        |board, place| Ultimate::join(Cell::of_nine(board), Cell::of_nine(place)).to_string();
    told(&mut game, 0, &[]);
    assert_eq!(
        told(&mut game, 0, &[&join(4, 0), &join(0, 4)]),
        "X plays upper left in the centre board. O plays centre."
    );
    told(&mut game, 0, &[&join(4, 1), &join(1, 4)]);
    assert_eq!(told(&mut game, 0, &[&join(4, 2)]), "X takes the centre board with upper right.");
    assert_eq!(turn(game.position()), "O to move in the upper right board.");
    told(&mut game, 0, &[&join(2, 4)]);
    assert_eq!(turn(game.position()), "X to move in any board.");
    assert_eq!(told(&mut game, 1, &[]), "O takes back centre in the upper right board.");
}
