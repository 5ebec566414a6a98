//! Records and rosters as other programs and editors leave them.

use std::fs;

use crate::support::{Home, Printed, assert_holds};

const GAME: &str = "[White \"Zoë\"]\n[Black \"Ben\"]\n\n1. a1 b1 2. a2 b2 3. a3 1-0\n";
const ROSTER: &str = "# Zoë's class\n[\"Zoë\"]\nplayer = 'easy'\n[Ben]\nplayer = 'hard'\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

fn windows_1252(text: &str) -> Vec<u8> {
    text.chars().map(|c| u8::try_from(c).unwrap()).collect()
}

#[test]
fn utf16_reads_as_utf8_does() {
    let printed = |game: &[u8], roster: &[u8]| {
        let home = Home::new().with("game.pgn", game).with("roster.toml", roster);
        ["replay game.pgn", "tournament --roster roster.toml --seed 1"]
            .map(|command| home.run(command, "").success().stderr("").out())
    };
    let expected = printed(GAME.as_bytes(), ROSTER.as_bytes());
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(printed(&utf16(GAME, bytes), &utf16(ROSTER, bytes)), expected);
    }
}

#[test]
fn a_record_in_another_encoding_is_not_resumed_and_not_changed() {
    let home = Home::new();
    let tournament = "tournament Zoë=easy hard --seed 1 --pgn all.pgn --resume";
    home.json(tournament);
    let record = home.read("all.pgn");
    let half = &record[..record.rfind("[Round").unwrap()];
    for bytes in [utf16(half, u16::to_le_bytes), utf16("", u16::to_be_bytes), windows_1252(half)] {
        fs::write(home.file("all.pgn"), &bytes).unwrap();
        assert_holds(&home.run(tournament, "").code(1).err(), "save it as UTF-8");
        assert_eq!(fs::read(home.file("all.pgn")).unwrap(), bytes);
    }

    let in_a_letter = record.rfind('ë').unwrap() + 1;
    fs::write(home.file("all.pgn"), &record.as_bytes()[..in_a_letter]).unwrap();
    home.run(tournament, "").success().stderr("");
}

#[test]
fn a_record_in_windows_1252_opens_with_a_warning() {
    let home = Home::new().with("games.pgn", windows_1252(GAME));
    for (command, words) in [("replay", "Ben"), ("stats", "1 game")] {
        let run = home.run(command, "").success();
        assert_holds(&run.out(), words);
        assert_holds(&run.err(), "save it as UTF-8");
    }
}

#[test]
fn a_roster_in_windows_1252_works_only_if_its_entries_can_be_read() {
    for (roster, status) in [
        (ROSTER.to_owned(), 2),
        (ROSTER.replace("\"Zoë\"", "Zoë"), 2),
        (ROSTER.replace("\"Zoë\"", "Zoe").replace("'easy'", "'./zoë'"), 2),
        (ROSTER.replace("\"Zoë\"", "Zoe"), 0),
    ] {
        let home = Home::new().with("roster.toml", windows_1252(&roster));
        let run = home.run("tournament --roster roster.toml", "").code(status);
        assert_holds(&run.err(), "save it as UTF-8");
    }
}

#[test]
fn a_record_with_another_programs_notes_is_replayed() {
    let noted = "% exported\n[Variant \"Standard\"]\n[Termination \"time forfeit\"]\n".to_owned()
        + &GAME.replace("b1", "b1$2 (1... b2 2. c3)").replace("a3 1-0", "a3# 1-0 *");
    let home = Home::new().with("plain.pgn", GAME).with("noted.pgn", noted);
    let replay = |file| home.run(&format!("replay {file}"), "").success().stderr("").out();
    assert_eq!(replay("noted.pgn"), replay("plain.pgn"));
}

#[test]
fn replay_says_what_kind_of_file_it_reads() {
    let home = Home::new().with("game.sgf", "(;FF[4]GM[4]SZ[15]RE[B+]\n;B[hh];W[ii]\n;B[ig])\n");
    assert_holds(&home.run("replay game.sgf", "").code(1).err(), "reads PGN-style records");
}

#[test]
fn a_corrected_name_takes_its_games_along_until_someone_else_has_the_old_one() {
    let win_as =
        |home: &Home, name| _ = home.run(&format!("-x human:{name}"), "1\n4\n2\n5\n3\n").success();
    let wins = |home: &Home| home.run("stats", "").success().out();
    let home = Home::new();
    win_as(&home, "Mai");
    let home = home.with("progress.json", include_str!("../fixtures/progress-2-corrected.json"));
    win_as(&home, "Mia");
    assert_holds(&wins(&home), "Mia: 2 won");
    assert!(!wins(&home).contains("Mai"));
    assert!(!home.run("replay --list", "").success().out().contains("Mai"));
    win_as(&home, "Mai");
    assert_holds(&wins(&home), "Mia: 1 won");
}
