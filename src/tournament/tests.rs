use std::collections::HashMap;

use proptest::prelude::*;

use super::rating::ratings;
use super::*;
use crate::game::testing::seeded;
use crate::game::{Seed, Tally, Variant};
use crate::host::program::Limits;
use crate::players::{Folder, Player};
use crate::record::Forfeit;

fn plan(ranked: usize, fixed: usize, games_a_pair: u32) -> Plan {
    Plan {
        entries: vec!["easy".parse().unwrap(); ranked + fixed],
        against: vec!["easy".into(); fixed],
        variant: Variant::CLASSIC,
        games_a_pair,
        opening_plies: 0,
        seed: Seed(1),
        limits: Limits::default(),
        varies_fixed_programs: false,
    }
}

fn two(wins: u64, draws: u64, losses: u64) -> Vec<rating::Rating> {
    let none = Tally::default();
    ratings(&[
        vec![none, Tally { wins, draws, losses }],
        vec![Tally { wins: losses, draws, losses: wins }, none],
    ])
}

#[test]
fn three_wins_in_four_are_191_elo_and_more_games_narrow_the_error() {
    let (few, many) = (two(75, 0, 25), two(75_000, 0, 25_000));
    assert!((many[0].elo - many[1].elo - 190.8).abs() < 0.1);
    // The gap's standard error is 173.7 / sqrt(100 × 0.75 × 0.25), and each entry has half of it.
    assert!((few[0].error - 1.96 * 20.06).abs() < 1.0 && many[0].error < 2.0);
    assert_eq!(two(0, 10, 0)[0].elo, 0.0);
}

#[test]
fn a_verdict_agrees_with_the_ratings_and_is_narrowed_by_draws_but_not_by_repeats() {
    let verdict =
        |wins, draws, losses, distinct| Verdict::new(Tally { wins, draws, losses }, distinct);
    let (plain, ratings) = (verdict(60, 0, 40, 100), two(60, 0, 40));
    assert!((plain.elo - 2.0 * ratings[0].elo).abs() < 1e-4);
    // Wilson's interval for 60.5 of 101 starts at 50.151%, which is 1.05 Elo.
    assert!((plain.elo - plain.elo_error - 1.05).abs() < 0.01);
    // 60 heads in 100 are two standard errors from even.
    assert!((plain.superiority - 0.975).abs() < 0.003);
    assert_eq!(verdict(40, 0, 60, 100).superiority + plain.superiority, 1.0);
    assert!(verdict(30, 60, 10, 100).elo_error < 0.7 * plain.elo_error);
    assert_eq!(verdict(500, 500, 0, 2).elo_error, verdict(1, 1, 0, 2).elo_error);
    assert_eq!(verdict(0, 0, 0, 0).superiority, 0.5);
}

#[test]
fn a_clean_sweep_is_clear_once_a_coin_could_hardly_give_it() {
    for wins in 1..200 {
        let verdict = Verdict::new(Tally { wins, ..Tally::default() }, wins);
        assert_eq!((verdict.is_clear(), verdict.superiority > 0.975), (wins >= 5, wins >= 5));
    }
    assert!(Verdict::new(Tally { wins: 0, draws: 1, losses: 12 }, 13).is_clear());
    assert!(!Verdict::new(Tally { wins: 8, ..Tally::default() }, 2).is_clear());
}

#[test]
fn a_game_that_both_lost_counts_for_nothing_in_the_ratings() {
    let [won, lost] =
        [Tally { wins: 2, ..Tally::default() }, Tally { losses: 2, ..Tally::default() }];
    let none = Tally::default();
    let with = |between| {
        ratings(&[vec![none, won, none], vec![lost, none, between], vec![none, between, none]])
    };
    assert_eq!(with(lost), with(none));
}

#[test]
fn a_spreadsheet_is_a_roster_however_it_is_saved_and_its_mistakes_are_named() {
    let roster = |text: &str| parse_roster(text, Path::new("class/marks.CSV"));
    let clean = roster("id,name,folder,player\n007,\"Li, Zoë\",zoe,\n8,House,,easy\n").unwrap();
    assert_eq!((clean[0].name.as_str(), clean[0].details[0].value.as_str()), ("Li, Zoë", "007"));
    assert_eq!(clean[0].folder(), Some("class/zoe".into()));
    for text in [
        "sep=;\r\nClass list\r\n\r\nid; NAME ;Folder;Player\r\n007;Li, Zoë; zoe\r\n;;;\r\n8;House;;easy;",
        "id\tname\tfolder\tplayer\n007\tLi, Zoë\tzoe\t\n\n8\tHouse\t\teasy",
    ] {
        assert_eq!(roster(text).unwrap(), clean);
    }
    for (text, reason) in [
        ("", "first row"),
        ("pupil,folder\nAda,ada", "first row"),
        ("name,folder\nAda,\"ada\nBen,ben", "line 2: a quote is not closed"),
        ("name,player\r\nAda,easy\r\nBen,\r\n", "line 3: it needs a folder"),
        ("name,folder\nAda,a\nADA,b", "line 3: the name ADA is there twice"),
        ("name,folder\nLi, Zoë,zoe", "line 2: it has more cells"),
    ] {
        assert!(roster(text).unwrap_err().contains(reason), "{text}");
    }
}

#[test]
fn a_name_comes_before_the_first_equals_sign_unless_that_is_in_a_command() {
    let name = |text: &str| text.parse::<Entry>().unwrap().name;
    assert_eq!(
        ["Ada=cmd:bot --x=1", "cmd:bot --x=1", "./bot x=1", " =Easy"].map(name),
        ["Ada", "cmd:bot --x=1", "./bot x=1", "Easy"]
    );
    let mut names = ["a", "a 2", "A", "a"].map(String::from);
    number_repeats(&mut names, ' ');
    assert_eq!(names, ["a", "a 2", "A 3", "a 4"]);
}

#[test]
fn a_rosters_folders_are_relative_to_it_and_its_mistakes_are_named() {
    let roster = |text| parse_roster(text, Path::new("class/roster.toml"));
    let Player::Program(program) =
        &roster("[Ada]\nPlayer = 'cmd:python3 bot.py'\nfolder = 'ada'").unwrap()[0].player
    else {
        panic!()
    };
    assert_eq!(program.folder, Folder::Own("class/ada".into()));
    for (text, reason) in [
        ("[Ada]", "[Ada]: it needs"),
        ("[Ada]\nplayr = 'easy'", "line 2: an entry has player and folder, but no playr"),
        ("[Ada]\nplayer = 3", "line 2: an entry is its name, as in [Ada]"),
        ("Ada = 'easy'", "line 1: an entry is its name"),
        ("Ada = 2020-01-01", "an entry is its name"),
        ("[A]\n[A]", "line 2: this name, or this key of an entry, is there twice"),
    ] {
        assert!(roster(text).unwrap_err().contains(reason), "{text}");
    }
}

#[test]
fn a_shortage_halves_the_jobs_and_is_an_error_only_at_one() {
    let tried = |enough_room_for| {
        let mut tried = Vec::new();
        let done = with_fewer_if_short(&mut 9, |jobs| {
            tried.push(jobs);
            if jobs <= enough_room_for {
                Ok(())
            } else {
                Err(Halt::Shortage(Forfeit::resignation()))
            }
        });
        (tried, done.is_ok())
    };
    assert_eq!(tried(3), (vec![9, 4, 2], true));
    assert_eq!(tried(0), (vec![9, 4, 2, 1], false));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn everyone_meets_everyone_with_each_opening_from_each_seat(entries in 2..9usize, rounds in 1..4u32, opening_plies in 0..9u8, seed: u64) {
        let plan = Plan { opening_plies, seed: Seed(seed), ..plan(entries, 0, 2 * rounds) };
        let mut openings = HashMap::<_, Vec<_>>::new();
        for number in (0..plan.games()).map(GameNumber) {
            openings.entry(Mark::BOTH.map(|mark| plan.seats(number)[mark])).or_default().push(plan.opening(number));
        }
        prop_assert_eq!(openings.len(), entries * (entries - 1));
        for (&[x, o], played) in &openings {
            prop_assert!(x != o && played.len() == rounds as usize && *played == openings[&[o, x]]);
        }
    }

    #[test]
    fn a_game_is_found_by_its_players_and_fixed_players_meet_only_entries(ranked in 2..7usize, fixed in 0..4usize, games in 1..4u32) {
        let plan = plan(ranked, fixed, games);
        for number in (0..plan.games()).map(GameNumber) {
            let [x, o] = Mark::BOTH.map(|mark| plan.seats(number)[mark]);
            let round = number.0 / (plan.games() / u64::from(games));
            prop_assert_eq!(plan.number(round, x, o), Some(number));
            prop_assert_eq!((x >= ranked) != (o >= ranked), fixed > 0);
        }
    }

    #[test]
    fn a_spreadsheets_cells_come_through_whole(cells in prop::collection::vec("[a-zé,;\" ]{0,6}[a-z]", 1..5)) {
        let mut csv = csv::Writer::from_writer(Vec::new());
        csv.write_record(["name", "player", "note"]).unwrap();
        for (number, cell) in cells.iter().enumerate() {
            csv.write_record([&number.to_string(), "easy", cell]).unwrap();
        }
        let entries = parse_roster(&String::from_utf8(csv.into_inner().unwrap()).unwrap(), Path::new("a.csv")).unwrap();
        let read = Vec::from_iter(entries.iter().map(|entry| entry.details[0].value.as_str()));
        prop_assert_eq!(read, Vec::from_iter(cells.iter().map(|cell| cell.trim())));
    }

    #[test]
    fn games_may_be_done_in_any_order_and_twice(numbers in prop::collection::vec(0..12u64, 0..30)) {
        let mut done = Done::default();
        for &number in &numbers {
            done.insert(GameNumber(number));
        }
        let expected = Vec::from_iter((0..13).filter(|number| numbers.contains(number)));
        prop_assert_eq!(done.count(), expected.len() as u64);
        prop_assert_eq!(Vec::from_iter((0..13).filter(|&number| done.contains(GameNumber(number)))), expected);
    }

    #[test]
    fn ratings_are_finite_with_a_mean_of_zero(scores in prop::collection::vec(prop_oneof![Just(0), Just(100_000), 0..100_000u64], 10)) {
        let (mut results, mut scores) = (vec![vec![Tally::default(); 5]; 5], scores.into_iter());
        for (own, other) in (0..5).flat_map(|own| (0..own).map(move |other| (own, other))) {
            let wins = scores.next().unwrap();
            results[own][other] = Tally { wins, draws: 0, losses: 100_000 - wins };
            results[other][own] = Tally { wins: 100_000 - wins, draws: 0, losses: wins };
        }
        let ratings = ratings(&results);
        prop_assert!(ratings.iter().all(|it| it.elo.is_finite() && it.error.is_finite() && it.error > 0.0));
        prop_assert!(ratings.iter().map(|it| it.elo).sum::<f64>().abs() < 1e-3);
    }
}
