use super::*;
use crate::game::testing::{classic, game_of};
use crate::record::Title;
use crate::sentences;

fn complete(game: &Game) -> Review {
    let mut review = Review::new(game);
    while let Some(probe) = review.probes().first() {
        review.add(&[probe.run(&Budget::unlimited())]);
    }
    review
}

fn deciding(moves: &str) -> Option<String> {
    Some(sentences::mistake(&Review::new(&classic(moves)).deciding_move()?.mistake?))
}

#[test]
fn on_three_by_three_the_move_that_threw_the_game_away_is_proved() {
    assert_eq!(deciding("1259467").unwrap(), "O lost it at move 2: only centre kept the draw.");
    assert_eq!(
        deciding("142596").unwrap(),
        "X lost it at move 5: only upper right would have won."
    );
    assert_eq!(
        deciding("123546879").unwrap(),
        "X missed a win at move 7: only lower left would have won."
    );
    assert_eq!(deciding("513746289"), None);
}

#[test]
fn the_graph_is_what_x_could_expect_after_each_move() {
    let graph = Review::new(&classic("142596")).graph();
    let shares = Vec::from_iter(graph.into_iter().map(|expected| expected.unwrap().share()));
    assert_eq!(shares, [0.5, 1.0, 1.0, 1.0, 0.0, 0.0]);
}

#[test]
fn an_open_three_that_was_ignored_is_shown_with_its_blocks() {
    let review = complete(&game_of("gomoku", "h8 h9 i8 i9 j8 a1 k8 l8 g8"));
    let deciding = review.deciding_move().unwrap();
    assert_eq!((deciding.ply, review.judgement(deciding)), (5, Judgement::ProbablyLost));
    let lesson = review.lesson(5).unwrap();
    assert_eq!(
        sentences::account(&lesson, &Title::Given("Sam".into())),
        "X had an open three. Sam played a1."
    );
    assert!(
        sentences::advice(&lesson)
            .unwrap()
            .ends_with("was probably better. It stops X's open three.")
    );
    assert_eq!(format!("{:?}", lesson.lit), "{g8, h8, i8, j8, k8}");
    assert!(!lesson.better.is_empty() && (lesson.better - lesson.lit).is_empty());
}

#[test]
fn a_game_that_was_lost_from_the_start_has_no_deciding_move() {
    let review = complete(&game_of("4x4k3", "b2 c2 b3 b1 b4"));
    assert_eq!((review.deciding_move(), review.is_all_proved()), (None, true));
}

#[test]
fn it_fills_in_from_the_end_and_takes_only_what_it_asked_for() {
    let game = game_of("4x4", "a1 a2 b1 b2 c1 c2 d1");
    let mut review = Review::new(&game);
    let findings = [review.probes()[0].run(&Budget::unlimited())];
    review.add(&findings);
    assert_eq!(
        review.graph().iter().map(Option::is_some).collect::<Vec<_>>(),
        [false, false, false, false, false, false, true]
    );

    let mut other = Review::new(&game_of("4x4", "a1 a2 b1 b2 c1 c3 d1"));
    other.add(&findings);
    assert!(other.graph().iter().all(Option::is_none));
    assert_eq!(complete(&game).deciding_move().unwrap().mistake.unwrap().ply, 5);
}

#[test]
fn a_game_that_stops_short_or_has_no_moves_is_reviewed_too() {
    let review = complete(&game_of("4x4", "a1 a2 b1"));
    assert_eq!((review.graph(), review.deciding_move()), (vec![Some(Expected::EVEN); 3], None));
    assert!(complete(&game_of("4x4", "")).key_moves().is_empty());
}

#[test]
fn of_many_wins_the_one_that_is_advised_has_a_reason_worth_telling() {
    let game = game_of("7x6k4", "d4 d3 c5 f2 g2 e3 a1 f3 g3 c3");
    let review = complete(&game);
    let better = review.key_move(4).unwrap().better[0];
    let (board, _) = game.steps().nth(4).unwrap();
    assert!(crate::coach::Reason::of(board, better).unwrap().kind.is_attack(), "{better}");
}
