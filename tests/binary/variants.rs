use crate::support::{Home, Printed, assert_holds};

#[test]
fn every_variant_is_played_recorded_and_replayed() {
    let home = Home::new();
    let variants =
        ["misere", "4x4", "7x6k4", "5x5k4-misere", "gomoku", "ultimate", "ultimate-majority"];
    for variant in variants {
        let game = home
            .run(&format!("--variant {variant} -x medium -o easy --seed 1"), "")
            .success()
            .out();
        let result = game.lines().last().unwrap().split('!').next().unwrap();
        assert_holds(home.run("replay", "").success().out().lines().last().unwrap(), result);
    }
    assert_eq!(home.json("stats")["games"], variants.len());
}

#[test]
fn large_boards_have_coordinates_and_mark_the_last_move() {
    let home = Home::new();
    let grid = home.run("--variant 7x6k4", "d3\n2,7\nh1\n5\nquit").out();
    let ultimate = home.run("--variant ultimate", "d4\ne5\nb2\nf6\nh8\ne5\ne4\nquit").out();
    insta::assert_snapshot!(grid + &ultimate);
    assert_holds(&home.run("--resume", "quit").out(), "Boards won by X: centre.");
}

#[test]
fn without_time_a_large_board_only_lists_its_moves() {
    let analysis = Home::new().json("analyze --variant Ultimate --time 0s e5");
    assert_eq!(
        (analysis["moves"].as_array().unwrap().len(), analysis["value"].as_str()),
        (8, Some("unknown"))
    );
    assert_holds(
        &Home::new().run("analyze --variant gomoku --time 20ms h8", "").out(),
        "is probably best",
    );
}

#[test]
fn a_bad_variant_move_or_position_gets_its_reason() {
    for (args, reason) in [
        ("--variant chess", "no such game"),
        ("--variant 16x16", "3 to 15"),
        ("analyze --variant 4x4 e1", "off the board"),
        ("analyze --variant ultimate e5 a1", "another board"),
        ("analyze --variant ultimate --position X", "by its moves"),
        ("analyze --variant 7x3k3 --position XXX.XXX/OO.OO.O/.......", "no single last move"),
    ] {
        assert_holds(&Home::new().run(args, "").code(2).err(), reason);
    }
}

#[test]
fn a_crowd_of_winning_or_losing_moves_is_counted() {
    let lost =
        Home::new().run("analyze --variant gomoku --time 50ms h8 g8 i8 a1 j8 a15 k8", "").out();
    assert_holds(&lost, "217 other moves lose.");
    assert!(!lost.contains(" L  L "));
    let drawn = Home::new().run("analyze --variant 15x3k15 a1 b1 a2 b2 a3 b3", "").out();
    assert_holds(&drawn, "Best: c1, d1, e1, f1, g1, and 34 more.");
    assert_holds(&drawn, "Every move draws.");
}
