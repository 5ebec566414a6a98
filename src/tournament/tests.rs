use std::collections::HashMap;

use proptest::prelude::*;

use super::rating::ratings;
use super::*;
use crate::game::testing::seeded;
use crate::game::{Seed, Tally, Variant};
use crate::players::Player;
use crate::record::Forfeit;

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
    let roster = |text| parse_roster(text, Path::new("class"));
    let Player::Program(program) =
        &roster("[Ada]\nPlayer = 'cmd:python3 bot.py'\nfolder = 'ada'").unwrap()[0].player
    else {
        panic!()
    };
    assert_eq!(program.folder, Some("class/ada".into()));
    for (text, reason) in [
        ("[Ada]", "[Ada]: it needs"),
        ("[Ada]\nplayr = 'easy'", "no playr"),
        ("[A]\n[A]", "line 2"),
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
        let plan = Plan { entries: vec!["easy".parse().unwrap(); entries], variant: Variant::CLASSIC, games_a_pair: 2 * rounds, opening_plies, seed: Seed(seed) };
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
