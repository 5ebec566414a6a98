use proptest::prelude::*;

use super::read::Skipped;
use super::stats::Streak;
use super::*;
use crate::engine::Level;
use crate::game::testing::{classic, seeded};
use crate::game::{Mark, Position, Value};
use crate::sentences;
use crate::words::FILE_LIMIT;

fn record(x: &str, o: &str, moves: &str) -> Record {
    let side = |name: &str| match name {
        "Computer" => Side::read(name.into(), PlayedBy::OtherProgram),
        _ => Side::read(name.into(), PlayedBy::Person),
    };
    let (game, sides) = (classic(moves), ByMark::new(side(x), side(o)));
    let [event, date, round] = ["Casual game", "2026.01.31", "1"].map(String::from);
    Record {
        event,
        date,
        round,
        sides,
        result: game.position().outcome(),
        game,
        ..Record::default()
    }
}

fn read(text: impl AsRef<[u8]>) -> (Vec<Record>, Option<Skipped>) {
    let mut reader = Reader::new(text.as_ref());
    (reader.by_ref().map(Result::unwrap).collect(), reader.skipped)
}

#[test]
fn a_cut_anywhere_hides_no_game_before_or_after_it() {
    let (whole, cut) = (record("Ada", "Ben", "14253"), record("Zoë", "Computer", "513746289"));
    let text = cut.to_string().replace("3. ", "{a note} 3. ");
    for length in 0..text.len() - 1 {
        let file = [
            format!("{whole}\n").as_bytes(),
            &text.as_bytes()[..length],
            format!("\n{whole}").as_bytes(),
        ]
        .concat();
        assert_eq!(read(file).0, [whole.clone(), whole.clone()], "{length}");
    }
}

#[test]
fn an_edited_record_reads_as_a_clean_one() {
    let game = record("Ada", "Ben", "14253");
    let clean = game.to_string();
    for edited in [
        format!("Our family games\n{clean}"),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean
            .replace('\n', " \n\n\t")
            .replace("a1", "A1")
            .replace("White", "white")
            .replace("classic", "Classic"),
        clean.replace('\n', "\r") + "; a note\r",
        clean.replace("]\n", "] ").replace(". ", "."),
        clean
            .replace("2. b1", "{one\n[two] 0-1} 2. b1?! $2 ; three 0-1\n")
            .replace("[Date", "[Site \"x\"]\n[Date"),
    ] {
        assert_eq!(read(&edited), (vec![game.clone()], None), "{edited}");
    }
}

#[test]
fn what_other_programs_write_reads_as_a_clean_record() {
    let game = record("Ada", "Ben", "14253");
    for (from, to) in [
        ("c1 1-0", "c1 1-0 *"),
        ("c1 1-0", "c1 1-0\n\n1-0"),
        ("c1 1-0", "c1 *"),
        ("c1 1-0", "c1 1–0"),
        ("a2 ", "a2 (1... b2 2. c3) "),
        ("a2 ", "a2(1... b2 {a smile :)}\n(1... c3 0-1) 2. c3 *)"),
        ("a2 ", "{good} 1... a2 "),
        ("a2 ", "1… a2 "),
        ("a2 ", "a2$2 "),
        ("b1 ", "b1+!$14 "),
        ("c1 ", "c1# "),
        ("2. ", "\n% 0-1 { (\n2. "),
        ("[Event", "%private\nA frown :(\n[Event"),
        ("classic", "Standard"),
        ("normal", "time forfeit"),
    ] {
        let edited = game.to_string().replace(from, to);
        assert_ne!(edited, game.to_string());
        assert_eq!(read(edited.repeat(2)), (vec![game.clone(); 2], None), "{edited}");
    }
    assert_eq!(read("1. a1 a2 2. b1 b2 3. c1 1-0 1. b2 *").0.len(), 2);
}

#[test]
fn another_programs_word_for_a_forfeit_explains_a_result_off_the_board() {
    let game = |termination| read(format!("[Termination \"{termination}\"]\n1. b2 1-0")).0.pop();
    for (written, termination) in [
        ("time forfeit", Termination::Timeout),
        ("Rules infraction", Termination::IllegalMove),
        ("abandoned", Termination::Crash),
        ("Ada won by resignation", Termination::Resignation),
    ] {
        let game = game(written).unwrap();
        assert_eq!(game.result, Some(Outcome::Win(Mark::X)));
        assert_eq!(game.forfeit, Some(Forfeit::new(termination, written.into())));
    }
    assert_eq!(game("Normal").unwrap().forfeit.unwrap().termination, Termination::Resignation);
    assert_eq!(game("unterminated"), None);
}

#[test]
fn the_cause_of_a_forfeit_reads_back() {
    for cause in [
        Cause::Fault("it ended (exit status: 1)".into()),
        Cause::FailedTrial("it ended (exit status: 1)".into()),
        Cause::NotBuilt("it has no source".into()),
        Cause::BothFailedTrials,
    ] {
        let forfeit = Some(Forfeit::because(Termination::Crash, cause));
        let game = Record { forfeit, ..record("Ada", "Ben", "") };
        let older = game.to_string().replace("[Forfeit ", "[Unknown ");
        assert_eq!(read(game.to_string() + &older), (vec![game; 2], None));
    }
    let posing = Cause::Fault(Cause::FailedTrial("it ended".into()).to_string());
    let game = Record {
        forfeit: Some(Forfeit::because(Termination::Crash, posing)),
        ..record("Ada", "Ben", "")
    };
    assert_eq!(read(game.to_string()).0, [game]);
}

#[test]
fn tags_say_which_level_played_and_who_was_local_and_an_older_record_goes_by_the_name() {
    let mut game = Record { local: Some(Mark::O), ..record("Ada", "Ben", "14253") };
    for (played_by, older) in [
        (PlayedBy::Level("best:1ms".parse().unwrap()), PlayedBy::Level(Level::BEST)),
        (PlayedBy::OtherProgram, PlayedBy::Level(Level::BEST)),
        (PlayedBy::Person, PlayedBy::Person),
    ] {
        game.sides[Mark::O] =
            Side { took_over: true, ..Side::read("Computer (best)".into(), played_by) };
        assert_eq!(read(game.to_string()).0, [game.clone()]);
        let untagged = read(game.to_string().replace("[BlackLevel ", "[Unknown ")).0;
        assert_eq!(untagged[0].sides[Mark::O].played_by, older);
    }
}

#[test]
fn an_agreed_draw_is_a_draw() {
    let moves = "1. b2 a1 2. c1 a3 3. a2 c2 4. b1 b3 1/2-1/2";
    for tags in ["[Termination \"Normal\"]", "", "[Format \"1\"]", "[Termination \"adjudication\"]"]
    {
        let game = read(format!("{tags}\n{moves}")).0.pop().unwrap();
        assert_eq!((game.result, game.forfeit), (Some(Outcome::Draw), None));
    }
}

#[test]
fn a_game_that_does_not_start_at_the_start_is_refused() {
    for (text, reason) in [
        ("[SetUp \"1\"]\n[FEN \"X2/1O1/3 x\"]\n2. c3 c1 *", "set-up position"),
        ("[FEN \"X2/1O1/3 x\"]\n1. c3 c1 *", "set-up position"),
        ("[SetUp \"1\"]\n1. c3 c1 *", "set-up position"),
        ("2. c3 c1 *", "lead up to move 2"),
        ("1... c3 2. c1 *", "lead up to move 1"),
        ("1. a1 b1 4. c3 c1 *", "lead up to move 4"),
    ] {
        let (games, skipped) = read(text);
        assert!(
            games.is_empty() && sentences::skipped(&skipped.unwrap()).contains(reason),
            "{text}"
        );
    }
    for text in ["[SetUp \"1\"]\n[FEN \"3/3/3 x\"]\n1. a1 b1 2. c3 *", "1. a1 2. b1 3. c3 *"] {
        assert_eq!(read(text).0[0].game, classic("129"));
    }
}

#[test]
fn a_result_counts_against_a_level_only_if_that_level_played_the_whole_game() {
    let mut stats = Stats::default();
    let best = Side::read("Computer (best)".into(), PlayedBy::Level(Level::BEST));
    for opponent in [
        Side { took_over: true, ..best.clone() },
        Side::read("Computer (best)".into(), PlayedBy::Level("best:1ms".parse().unwrap())),
        Side::read("Computer (best)".into(), PlayedBy::OtherProgram),
        Side::read("Computer (best)".into(), PlayedBy::Person),
        best,
    ] {
        let mut game = record("Ada", "Ben", "14253");
        game.sides[Mark::O] = opponent;
        stats.add(&game);
    }
    assert_eq!(stats.total.games(), 5);
    assert_eq!(Vec::from_iter(stats.rivalries().iter().map(|it| it.tally.wins)), [1; 4]);
    assert_eq!(stats.rivalries()[3].opponent.written_name(), "Computer (best:1ms)");
}

#[test]
fn another_encoding_is_noticed_and_a_cut_in_a_letter_is_not_taken_for_one() {
    let is_noticed = |bytes: &[u8]| {
        let mut reader = Reader::new(bytes);
        while reader.next().is_some() {}
        reader.not_utf8
    };
    assert!(is_noticed(b"[White \"Zo\xeb\"]\n") && is_noticed(b"1. b2 ; Zo\xeb\n"));
    let text = record("Zoë", "李明", "14253").to_string().replace("2. ", "{très bien} 2. ");
    for length in 0..text.len() {
        for after in [&b""[..], b"\0\0", b"\n[Event \"next\"]"] {
            assert!(!is_noticed(&[&text.as_bytes()[..length], after].concat()), "{length}");
        }
    }
}

#[test]
fn a_damaged_game_is_skipped_with_its_reason() {
    let game = record("Ada", "Ben", "14253");
    let padding = |bytes| format!("[Site \"{}\"]\n[Date", "x".repeat(bytes));
    for (from, to, reason) in [
        ("b1", "a1", "move a1: that cell is taken"),
        ("c1 1-0", "c1 0-1", "its result is not"),
        ("c1 1-0", "1-0", "its result is not"),
        ("\"Ada\"", "“Ada”", "straight quotes"),
        ("classic", "chess", "chess: no such game"),
        ("Format \"1", "Format \"2", "newer release"),
        ("[Date", &padding(FILE_LIMIT - 100), "longer than 1 MiB"),
        ("[Date", &padding(2 * FILE_LIMIT), "longer than 1 MiB"),
        ("1. a1", &("{a note}\n".repeat(FILE_LIMIT / 4) + "1. a1"), "longer than 1 MiB"),
        ("c1 1-0", &"x".repeat(3 * FILE_LIMIT), "longer than 1 MiB"),
    ] {
        let (games, skipped) = read(format!("{}\n{game}", game.to_string().replace(from, to)));
        assert_eq!(games, std::slice::from_ref(&game));
        assert!(sentences::skipped(&skipped.unwrap()).contains(reason), "{reason}");
    }
    assert_eq!(read(game.to_string().replace("[Date", &padding(FILE_LIMIT - 300))).0, [game]);
}

#[test]
fn statistics_follow_a_person_across_seats() {
    let mut stats = Stats::default();
    for (x, o, moves) in [
        ("Zed", "Computer", "14253"),
        ("Computer", "zed", "142596"),
        ("Computer", "Zed", "14253"),
        ("Ada", "Ben", "513746289"),
        ("Ada", "Ben", "51"),
    ] {
        stats.add(&record(x, o, moves));
    }
    assert_eq!(sentences::summary(&stats), "4 games: X won 2, O won 1, 1 drawn.");
    let zed = stats.rivalries()[1];
    assert_eq!(
        (sentences::rivalry(zed), zed.tally.to_string()),
        ("Zed against Computer".into(), "2 won, 0 drawn, 1 lost".into())
    );
    assert_eq!((zed.streak, zed.best_streak), (Streak { value: Value::Loss, length: 1 }, 2));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_name_stays_a_name(name in "[a-zé李\"\\\\\\[\\]{};*]([ \"\\]\\\\]{0,3}1-0)?[\"\\\\x]?") {
        let game = record(&name, "Computer", "142596");
        prop_assert_eq!(read(game.to_string()), (vec![game], None));
    }

    #[test]
    fn no_rubbish_hides_the_next_game(rubbish in "(\\[Event \"|\\[White \"x\"\\]|[\\[\\]{};\"\\\\\n ]|b2|1\\.|\\PC){0,20}") {
        let game = record("Ada", "Ben", "14253");
        let found = read(format!("{rubbish}\n{game}")).0.pop().unwrap();
        prop_assert_eq!((found.game, found.sides, found.result), (game.game, game.sides, game.result));
    }
}
