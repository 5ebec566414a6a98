use proptest::prelude::*;

use super::coordinates::Coordinates;
use super::st3p::MoveRequest;
use super::*;
use crate::game::testing::{classic, seeded};
use crate::game::{Board, Dice, Position, Seed};
use crate::players::Folder;

fn request(text: &str) -> MoveRequest {
    MoveRequest::parse(&st3p::tidy(text)).unwrap()
}

#[test]
fn a_codingame_turn_is_the_last_move_and_a_list() {
    let game = classic("1234576");
    assert_eq!(codingame::request(&game, game.position().legal_moves()), "1 2\n2\n2 1\n2 2\n");
    assert_eq!(
        Coordinates::parse(" 0  2 good luck\r").and_then(Coordinates::cell),
        "c1".parse().ok()
    );
    assert_eq!(["0", "0,2", "0 2x", "move 0 2"].map(Coordinates::parse), [None; 4]);
}

#[test]
fn st3p_pads_a_board_to_a_square_and_names_the_length_only_in_version_2() {
    let second = Duration::from_secs(1);
    assert_eq!(st3p::request(classic("5").position(), second), "move 3_/_x_/3_ o time ms:1000\n");
    let wide = Board::new("4x3".parse().unwrap());
    assert_eq!(st3p::request(wide, second), "move 4_/4_/4_/4. x time ms:1000 win-length 3\n");
}

#[test]
fn an_engine_reads_either_case_and_either_first_mover() {
    assert_eq!(request("3_/_O_/___  X").board().unwrap().to_string(), ".../.X./...");
    assert_eq!(request("3_/3_/3_ o time-remaining ms:2000").time, Some(Duration::from_millis(100)));
    assert_eq!(request("3_/3_/3_ x ponder time ms:100").time, Some(Duration::from_millis(100)));
    let holed = request("x._/3_/3_ o");
    assert_eq!((holed.board(), holed.any_move()), (None, Some("c1".into())));
}

#[test]
fn a_bot_that_nobody_waits_for_does_not_forfeit() {
    let mut bot = Bot::new(
        Program::parse(Protocol::CodinGame, "./missing", Folder::Here).unwrap(),
        Limits::default(),
    );
    let dice = Dice { seed: Seed(1), game: 0 };
    assert_eq!(bot.answer(&Turn::new(&classic(""), dice, &|| true)), Answer::Cancelled);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_st3p_request_reads_back(variant in "[3-9]x1?[3-5](k3)?", seed: u64, plies in 0..30) {
        let (mut board, mut rng) = (Board::new(variant.parse().unwrap()), Seed(seed).rng(0, 0));
        for _ in 0..plies {
            let next = board.play(rng.pick(board.legal_moves()).unwrap()).unwrap();
            board = if next.outcome().is_none() { next } else { board };
        }
        let sent = st3p::request(board, Duration::from_millis(5));
        let read = request(sent.strip_prefix("move ").unwrap());
        prop_assert_eq!((read.board(), read.time), (Some(board), Some(Duration::from_millis(5))));
    }

    #[test]
    fn any_st3p_request_that_has_a_board_has_a_move(text in "([0-9]{0,3}[xo_.é]|/|3_/){0,9} [xo]( time| ms:[0-9]{1,22}| win-length| 3){0,4}") {
        if let Some(request) = MoveRequest::parse(&text) {
            prop_assert!(request.board().is_none() || request.any_move().is_some());
        }
    }
}
