use crate::support::{Home, Printed, assert_holds};

#[test]
fn computers_play_without_input_and_a_seed_repeats_their_games() {
    let play = |seed| {
        Home::new().run(&format!("-x Easy -o HARD --best-of 5 --seed {seed}"), "").success().out()
    };
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
    assert_holds(&play(1), "Game 2 of 5. Sides swap: Computer (hard) is X");
    assert_holds(play(1).lines().last().unwrap(), "match");
}

#[test]
fn a_computers_move_is_announced_and_undone_with_the_persons() {
    let output = Home::new().run("-o best", "1\nundo\ntip\nquit\n").success().out();
    assert_holds(&output, "Computer (best) (O) plays centre.");
    assert_holds(&output, "Tip: centre.");
}

#[test]
fn a_match_between_people_alternates_seats_and_names_its_winner() {
    let moves = "1 4 2 5 3 1 4 2 5 9 6".replace(' ', "\n");
    let output = Home::new().run("-x human:Ada --best-of 3", moves).success().out();
    assert_eq!(output.lines().last(), Some("Ada takes the match, 2-0!"));
    Home::new().run("--best-of 0", "").code(2);
}
