//! Every screen in every language. What English shows whole, the others must show whole too.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::link::tests::{arrival, code};
use crate::link::{News, Trouble};
use crate::record::{Reader, Stats};
use crate::sentences::testing::listen;
use crate::sentences::{self, speak};
use crate::tui::task::Reply;
use crate::tui::widgets::parts::GAPS;
use crate::words::Language;

/// The starts of the keys of the messages that may be left out, but never cut: a footer drops its
/// hints and a button its key, a long label has a short one, and a large word has a picture.
const MAY_BE_LEFT_OUT: &str = "hint- key-space button-try-again button-next-game-of button-next-match button-try-level \
    title menu-goes-first menu-first banner- share cell- verdict- panel-moves";
/// In the smallest window, so may a tip's later sentences, and a headline for the words under it.
const MAY_BE_LEFT_OUT_IF_TINY: &str =
    "tip- reason- panel-to-move wins well-done play-taken play-saved-game";
/// These are only ever parts of other messages, or aren't shown at all.
const PARTS: &str =
    "and-then list either place number words- said- to-move level- name- game-tag tree-a-";

fn is_among(key: &str, starts: &str) -> bool {
    starts.split_whitespace().any(|start| key.starts_with(start))
}

/// Where a line may break: at a space or a slash, or beside a wide letter.
fn may_break(before: &str, after: &str) -> bool {
    let is_wide = |c: char| c.to_string().width() > 1;
    before.ends_with([' ', '/'])
        || after.starts_with(' ')
        || before.ends_with(is_wide)
        || after.starts_with(is_wide)
}

/// It must not run into another word.
fn holds(row: &str, text: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && c.to_string().width() == 1;
    row.match_indices(text).any(|(at, _)| {
        let joins_before = text.starts_with(is_letter) && row[..at].ends_with(is_letter);
        let joins_after =
            text.ends_with(is_letter) && row[at + text.len()..].starts_with(is_letter);
        !joins_before && !joins_after
    })
}

/// Whether it starts in the first of these rows, and goes on in the next until its end.
fn runs_down(text: &str, rows: &[&str]) -> bool {
    let Some((row, below)) = rows.split_first() else { return false };
    let mut breaks = text.char_indices().skip(1).map(|(at, _)| text.split_at(at));
    holds(row, text)
        || breaks.any(|(start, rest)| {
            may_break(start, rest) && holds(row, start.trim()) && runs_down(rest.trim(), below)
        })
}

fn is_whole(text: &str, screen: &str) -> bool {
    let rows = Vec::from_iter(screen.lines());
    let mut pieces = text.split(GAPS).flat_map(str::lines).map(str::trim);
    pieces.all(|piece| (0..rows.len()).any(|top| runs_down(piece, &rows[top..])))
}

/// What some keys lead to, in one language.
struct Sight {
    screen: String,
    said: BTreeMap<&'static str, BTreeSet<String>>,
}

impl Sight {
    fn of(language: Language, open: &dyn Fn() -> App) -> Self {
        speak(language);
        let (app, before) = listen(open);
        let (buffer, mut all) = listen(|| app.buffer());
        let screen = text_of(&buffer);
        // A notice is worded before it is drawn.
        let notices = app.draw(&mut buffer.clone()).status;
        all.extend(before.into_iter().filter(|(_, text)| notices.contains(text)));
        let mut said = BTreeMap::<_, BTreeSet<_>>::new();
        for (key, text) in all.into_iter().filter(|(key, _)| !is_among(key, PARTS)) {
            said.entry(key).or_default().insert(text);
        }
        Self { screen, said }
    }

    fn count_whole(&self, key: &str) -> usize {
        self.said.get(key).into_iter().flatten().filter(|it| is_whole(it, &self.screen)).count()
    }

    /// Those that English shows whole, and this doesn't.
    fn lacking(&self, english: &Self) -> Vec<String> {
        let is_tiny = self.screen.lines().count() < 24;
        let mut lacking = Vec::new();
        for (key, texts) in &self.said {
            let is_optional =
                is_among(key, MAY_BE_LEFT_OUT) || is_tiny && is_among(key, MAY_BE_LEFT_OUT_IF_TINY);
            // A short word of English may be on the screen as a part of another.
            let is_meant = |text: &String| {
                english.has_word(text) || text.contains(' ') && !english.has_longer(text)
            };
            let is_in_english =
                english.count_whole(key) > 0 && english.said[key].iter().any(is_meant);
            if is_in_english && self.count_whole(key) == 0 && !is_optional {
                lacking.push(format!("{key}: {texts:?}"));
            }
        }
        if self.cuts() > english.cuts() {
            lacking.push("something is cut with …".to_owned());
        }
        let footer = self.screen.lines().last().unwrap_or_default().trim();
        let mut hints =
            self.said.iter().filter(|(key, _)| key.starts_with("hint-")).flat_map(|it| it.1);
        if english.screen.trim_end().ends_with("quit")
            && !is_tiny
            && !hints.any(|hint| footer.ends_with(hint))
        {
            lacking.push("the footer is cut".to_owned());
        }
        lacking
    }

    fn has_longer(&self, text: &str) -> bool {
        let mut longer = self.said.values().flatten().filter(|it| *it != text && it.contains(text));
        longer.any(|it| is_whole(it, &self.screen))
    }

    fn has_word(&self, word: &str) -> bool {
        self.screen.split(['\n', '│', '┃', '─', '[', ']']).flat_map(|it| it.split("  ")).any(|it| {
            let it = it.trim_matches([' ', '●', '○', '◂', '▸', '▾']);
            it == word
                || it.split_once(' ').is_some_and(|(key, rest)| key.len() < 4 && rest == word)
        })
    }

    /// The ellipses that belong to no message.
    fn cuts(&self) -> usize {
        let with_one = self.said.values().flatten().filter(|text| text.ends_with('…'));
        let own = with_one.filter(|text| is_whole(text, &self.screen)).count();
        self.screen.matches('…').count().saturating_sub(own)
    }
}

/// Without the blocks that `App::screen` puts for spaces in reverse video.
fn text_of(buffer: &Buffer) -> String {
    let mut text = String::new();
    for cells in buffer.content.chunks(buffer.area.width.into()) {
        let mut row = String::new();
        for (column, cell) in cells.iter().enumerate() {
            if row.width() <= column {
                row += cell.symbol();
            }
        }
        text += &(row + "\n");
    }
    text
}

type Opening = Box<dyn Fn() -> App>;

#[track_caller]
fn assert_all_whole(openings: Vec<Opening>) {
    let mut faults = Vec::new();
    for open in openings {
        let english = Sight::of(Language::ENGLISH, &open);
        for language in Language::all().filter(|&it| it != Language::ENGLISH) {
            let sight = Sight::of(language, &open);
            let lacking = sight.lacking(&english);
            if !lacking.is_empty() {
                faults.push(format!("{language} lacks {lacking:?}\n{}", sight.screen));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The screens after each of these runs of keys. At a `|`, the computer and the coach finish.
fn after_each(start: fn() -> App, runs: &[&'static str]) -> Vec<Opening> {
    let open = |run: &'static str| -> Opening {
        Box::new(move || run.split('|').fold(start(), |app, keys| app.after(keys).settled()))
    };
    runs.iter().copied().map(open).collect()
}

fn unnamed() -> App {
    between("human", "human")
}

const PLAIN_GAME: [&str; 15] = [
    "",
    "5",
    "55",
    "é",
    "5u",
    "u",
    "5r",
    "/",
    "/corner⏎",
    "19t",
    "1259t",
    "51a",
    "14253",
    "1259467|a",
    "513746289",
];

#[test]
fn the_plain_game() {
    assert_all_whole(after_each(unnamed, &PLAIN_GAME));
    assert_all_whole(after_each(|| between("human", "easy"), &["5", "1|2|3|4|5|6|7|8|9"]));
}

#[test]
fn the_plain_game_in_the_smallest_window() {
    assert_all_whole(after_each(|| unnamed().sized(20, 10), &PLAIN_GAME));
    for language in Language::all() {
        speak(language);
        for keys in ["", "14253"] {
            let screen = unnamed().sized(20, 10).after(keys).settled().screen();
            assert!(screen.trim_end().ends_with(&sentences::say!("hint-quit")), "{screen}");
        }
        let menu = text_of(&unnamed().sized(20, 10).after("n").buffer());
        assert!(menu.trim_end().ends_with(&sentences::say!("hint-back")), "{menu}");
    }
}

#[test]
fn the_menu_and_the_names() {
    let mut openings = Vec::<Opening>::new();
    for (list, rows) in [("n", 9), ("n↑⏎", 10), ("n→", 6), ("n→↑⏎", 9), ("n←", 7)] {
        for row in 0..rows {
            openings.push(Box::new(move || unnamed().after(list).after(&"↓".repeat(row))));
        }
    }
    let runs = ["né", "n←↓↓↓→", "n↓↓↓↓↓→↓", "n←⏎", "n←⏎Mia⏎⏎", "n←⏎Mia⏎⏎↓↓↓"];
    openings.extend(after_each(unnamed, &runs));
    assert_all_whole(openings);
}

#[test]
fn the_bigger_games_and_their_reviews() {
    let mut openings = after_each(|| playing("ultimate"), &["", "5", "51", "/x⏎"]);
    openings.extend(after_each(|| playing("gomoku"), &["", "⏎", "5", "b"]));
    for variant in ["misere", "7x6k4", "4x4-misere", "ultimate-majority"] {
        openings.push(Box::new(move || playing(variant)));
    }
    let won = || playing("4x4").forced("a1 a2 b1 b2 c1 c2 d1");
    openings.extend(after_each(won, &["", "a", "a|←", "a|←←←←←←", "a|⇥", "a|t", "a|⏎", "a|a"]));
    assert_all_whole(openings);
}

#[test]
fn the_puzzles() {
    let mut openings =
        after_each(unnamed, &["p", "p|⏎", "p|⏎|t", "p|⏎|tt", "p|⏎|tt|⏎", "p|⏎|tt|t"]);
    for (games, steps) in [("", 7), ("v", 3), ("vv", 4), ("vvv", 4)] {
        for step in 0..steps {
            let opened =
                move || unnamed().after("p").after(games).after(&"⇥".repeat(step)).settled();
            openings.push(Box::new(opened));
            openings.push(Box::new(move || opened().after("⏎").settled().after("t").settled()));
        }
    }
    assert_all_whole(openings);
}

#[test]
fn the_games_room() {
    let with_records = || {
        let records = Reader::new(include_bytes!("../../../tests/fixtures/games-1.pgn").as_slice());
        let records = Vec::from_iter(records.flatten());
        let mut stats = Stats::default();
        for record in &records {
            stats.add(record);
        }
        let mut app = unnamed().after("5s");
        app.send(Message::Reply(Reply::Listed(records.into())));
        app.send(Message::Reply(Reply::Counted(stats, Vec::new())));
        app
    };
    let mut openings = after_each(unnamed, &["s", "5s", "5s|x", "s|w"]);
    openings.push(Box::new(with_records));
    assert_all_whole(openings);
}

#[test]
fn the_lab() {
    let runs = [
        "m", "m ", "m  ", "mé", "m⇥", "mt", "mt| ", "mt|  ", "mt|r", "mt|b", "mt|b⏎", "mt|b ",
        "mb ", "mwwb",
    ];
    let mut openings = after_each(unnamed, &runs);
    for presses in 2..9 {
        openings.push(Box::new(move || {
            (0..presses)
                .fold(unnamed().after("m"), |app, _| app.after("123456789").after(" ").settled())
        }));
    }
    openings.extend(after_each(lab::with_the_prover, &["", " ", "t", "t|b", "t|b "]));
    assert_all_whole(openings);
}

#[test]
fn the_tree() {
    let mut openings = after_each(unnamed, &["mgcn⏎", "mgn⏎", "mgc      o", "mgc      x"]);
    for steps in 0..28 {
        openings.push(Box::new(move || unnamed().after("mgc").after(&" ".repeat(steps))));
    }
    assert_all_whole(openings);
}

#[test]
fn a_friend() {
    let inviting = || unnamed().after("n↑↑↑⏎").hearing(News::Listening(code()));
    let met = move || inviting().hearing(arrival("Ben"));
    let mut openings = after_each(unnamed, &["n↑↑⏎", "n↑↑⏎012⏎", "n↑↑⏎012gepyd2q03", "n↑↑⏎é"]);
    openings.push(Box::new(inviting));
    openings.push(Box::new(move || inviting().hearing(News::Failed(Trouble::NoRoute))));
    for keys in ["", "5", "5u", "5q", "5n"] {
        openings.push(Box::new(move || met().after(keys)));
    }
    for news in [News::Lost, News::Gone] {
        openings.push(Box::new(move || met().after("5").hearing(news.clone())));
    }
    assert_all_whole(openings);
}

/// It covers the screen under it, and scrolls.
#[test]
fn the_help() {
    let mut openings = after_each(unnamed, &["", "n", "p", "p|⏎", "s", "m", "mb", "mg", "14253|a"]);
    openings.extend(after_each(|| playing("ultimate-majority"), &[""]));
    openings.extend(after_each(|| playing("4x4").forced("a1 a2 b1 b2 c1 c2 d1"), &["a"]));
    for open in openings {
        let shown_whole = |language| {
            speak(language);
            let (help, said) = listen(|| open().after("?"));
            let [top, end] =
                [0, 30].map(|rows| text_of(&help.clone().after(&"↓".repeat(rows)).buffer()));
            let whole =
                said.into_iter().filter(|(_, text)| is_whole(text, &top) || is_whole(text, &end));
            BTreeSet::from_iter(
                whole.map(|(key, _)| key).filter(|key| is_among(key, "help- rules-")),
            )
        };
        let english = shown_whole(Language::ENGLISH);
        assert!(english.len() > 8);
        for language in Language::all() {
            assert_eq!(&english - &shown_whole(language), BTreeSet::new(), "{language}");
        }
    }
}

#[test]
fn what_is_cut_is_noticed() {
    let open = || unnamed().after("n");
    let english = Sight::of(Language::ENGLISH, &open);
    let mut german = Sight::of("de".parse().unwrap(), &open);
    german.screen = german.screen.replace("Welches Spiel?", "Welches Spie╮");
    assert!(german.lacking(&english).concat().contains("menu-which-game"));
}

#[test]
fn the_menu_names_each_language_in_itself_and_a_click_or_an_arrow_changes_it() {
    let menu = two_people().after("55n");
    for name in ["Deutsch", "[English]", "Español", "Français", "Português", "中文"] {
        menu.shows(name);
    }
    let mut clicked = menu.clone();
    let effects = clicked.send(menu.click_on("Español"));
    assert!(matches!(effects[..], [Effect::Save(Save::Choice(_))]));
    clicked.shows("¿Qué juego?").shows("[Español]");
    let game = clicked.after("←↑→⎋");
    assert_eq!(game.shows("À O de jouer").board(), ".../.X./...");
    assert!(!game.screen().contains("taken"));

    speak(Language::ENGLISH);
    menu.clone().sized(20, 10).shows("[English]").clone().clicked(&["▸"]).shows("[Español]");
    let mut ascii = two_people().looking(Look { charset: Charset::Ascii, ..COLOUR }).after("n←↑");
    let mut met = BTreeSet::new();
    for _ in Language::all() {
        ascii = ascii.after("→");
        met.insert(sentences::language().to_string());
    }
    assert!(met.contains("de") && met.contains("pt") && !met.contains("zh"), "{met:?}");
}

#[test]
fn a_word_that_has_no_large_letters_becomes_a_picture() {
    speak("zh".parse().unwrap());
    let screens = ["14253", "513746289"].map(|keys| unnamed().after(keys).settled().screen());
    insta::assert_snapshot!(screens.join("\n"));
}
