use proptest::prelude::*;

use super::*;
use crate::game::testing::seeded;
use crate::game::{Board, Cell, Game, Position, Seed, Variant};
use crate::sentences::{self, vocabulary};

fn classic(line: &str) -> Result<u8, String> {
    parse_move(line, Variant::CLASSIC, Numbering::Reading, &vocabulary())
        .map(|cell| Numbering::Reading.number(cell))
        .map_err(|refusal| sentences::not_a_move(&refusal))
}

#[test]
fn people_name_each_cell_in_many_ways() {
    let spellings = [
        "1|a1|A 1|1a|1,1|one|top-left|north west|upperleft|left upper corner|top left-hand corner|row 1, left",
        "2|top|top middle|upper center|middle of the top row|top edge|first row, second column",
        "3|C1|1,3|upper right|Upper-Right|top right|right top|topright|the top right corner|r1c3",
        "4|left|middle left|left side|middle row left column|2nd row 1st column",
        "5| 5 |５|five|b2|center|centre|middle|5.|+5|05|cell 5|the middle one|ｂ２|middle centre|second row middle",
        "6|(2, 3)|center right|2-3|[2;3]|column 3 row 2|two three|row 2 column c",
        "7|a3|3 1|lower left|BOTTOM_LEFT|\"lower left\"",
        "8|row 3 column 2|bottom|Row 3, Col 2|bottommiddle",
        "9|bottom right.|lower right!|NINE|３，３",
    ];
    for (number, lines) in (1..).zip(spellings) {
        for line in lines.split('|') {
            assert_eq!(classic(line), Ok(number), "{line}");
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (lines, cause) in [
        ("0|-1|10|99999999999999999999|zero|ten|−3", "from 1 to 9"),
        ("d1|4,1|a0|z9|row 4 column 1|1,-3|a99999999999", "off the board"),
        ("banana|5.5|.5|?|\u{fffd}5|top 5|x|the| .5|1 and 2|- 1|1+1|ne", "such as 5"),
        ("uper right|top rihgt|upper rigth corner", "did you mean \"upper right\""),
        ("centr|midle", "did you mean \"centre\""),
        ("upper lower|left right|centre corner|top left middle", "disagree"),
        ("corner|top corner|the left corner", "Which corner?"),
        ("side|edge", "Which side?"),
        ("row 2|top row|column b|middle column", "Which cell?"),
        ("1 2 3|a1 b2|1,2,3,4", "one move per line"),
    ] {
        for line in lines.split('|') {
            assert!(
                classic(line).is_err_and(|why| why.contains(cause)),
                "{line}: {:?}",
                classic(line)
            );
        }
    }
}

#[test]
fn the_numpad_moves_numbers_and_nothing_else() {
    let numpad = |line| {
        parse_move(line, Variant::CLASSIC, Numbering::Numpad, &vocabulary()).unwrap().to_string()
    };
    assert_eq!(["7", "3", "1,1", "top"].map(numpad), ["a1", "c3", "a1", "b1"]);
}

/// The moves of a list whose arguments are parted by `|`.
fn listed(arguments: &str, variant: &str) -> Result<String, String> {
    let arguments = Vec::from_iter(arguments.split('|').map(String::from));
    let game = parse_moves(&arguments, variant.parse().unwrap(), &vocabulary())
        .map_err(|why| why.to_string())?;
    Ok(names(&game).join(" "))
}

fn names(game: &Game) -> Vec<String> {
    game.moves().iter().map(Cell::to_string).collect()
}

#[test]
fn a_list_of_moves_may_be_numbered_quoted_or_run_together() {
    for arguments in [
        "1.|a1|b1|2.|b2",
        "1. a1 b1 2. b2 *",
        "1.a1|1...b1|2.b2|1-0",
        "a1 b1 b2",
        "a1,|b1,|b2.",
        "A1, B1; B2",
        "a1b1|b2",
        "1 2 5",
        "1,2,5",
        "1,1 1,2\n2,2",
        "1.|2.|5.",
        "1|1 2|2,2",
        "upper left|row 1 column 2|r2c2",
        "r1c1,r1c2,r2c2",
    ] {
        assert_eq!(listed(arguments, "classic").as_deref(), Ok("a1 b1 b2"), "{arguments}");
    }
}

#[test]
fn a_bad_move_in_a_list_is_named_with_its_number() {
    for (arguments, refusal) in [
        ("1. a1 b1 2. a1", "move 3, a1: that cell is taken"),
        ("a1b1d4", "move 3, d4: That is off the board"),
        ("a1 banana", "move 2, banana: That is not a move"),
        ("the top banana", "move 1, the top banana: That is not a move"),
        ("4,1", "move 1, 4,1: That is off the board"),
        ("5.5", "move 1, 5.5: That is not a move"),
        ("", "move 1, : That is not a move"),
    ] {
        let why = listed(arguments, "classic").unwrap_err();
        assert!(why.starts_with(refusal), "{why}");
    }
}

#[test]
fn a_position_may_be_written_in_many_ways() {
    let read = |text| parse_position(text, Variant::CLASSIC).map(|grid| grid.to_string());
    for text in [
        "XO_/_X_/___",
        "XO-/-X-/---",
        "XO..X....",
        "xo. .x. ...",
        "xo_/_x_/3_",
        "xo2_x4_",
        "\nX O .\r\n. X .\r\n\r\n. . .\n",
        "XO./\n.X./\n...",
    ] {
        assert_eq!(read(text).as_deref(), Ok("XO./.X./..."), "{text}");
    }
    for (text, reason) in [
        ("XO..X...", "3 rows"),
        ("X0./.../...", "'0' is not a cell"),
        ("4_/3_/3_", "row 1 has 4"),
        ("99999999999_/3_/3_", "row 1 has"),
    ] {
        assert!(read(text).unwrap_err().to_string().contains(reason), "{text}");
    }
}

fn random_game(variant: &str, seed: u64, plies: usize) -> Game {
    let mut game = Game::new(variant.parse().unwrap());
    let mut rng = Seed(seed).rng(0, 0);
    while game.moves().len() < plies && game.position().outcome().is_none() {
        game.play(rng.pick(game.position().legal_moves()).unwrap()).unwrap();
    }
    game
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_game_reads_back_from_each_kind_of_list(
        variant in "classic|gomoku|ultimate|[3-9]x1[0-5]", seed: u64, plies in 1..60usize,
    ) {
        let game = random_game(&variant, seed, plies);
        let names = names(&game);
        let pairs = (1..).zip(names.chunks(2)).map(|(number, pair)| format!("{number}. {}", pair.join(" ")));
        let numbered = Vec::from_iter(pairs).join(" ");
        let mut lists = vec![numbered.replace(' ', "|"), numbered.replace(". ", "."), numbered];
        lists.extend(["|", " ", ",", ", ", "\n", ""].map(|gap| names.join(gap)));
        for list in lists {
            prop_assert_eq!(listed(&list, &variant), Ok(names.join(" ")), "{}", list);
        }
    }

    #[test]
    fn an_argument_that_is_one_move_stays_that_move(text in "(top|row|left|col|one|[a-cr]|[1-3]|[ ,.;-]|\\PC){0,5}") {
        let game = parse_moves(std::slice::from_ref(&text), Variant::CLASSIC, &vocabulary());
        if let Ok(cell) = parse_move(&text, Variant::CLASSIC, Numbering::Reading, &vocabulary()) {
            prop_assert_eq!(game.unwrap().moves().to_vec(), [cell]);
        }
    }

    #[test]
    fn any_position_reads_back_however_it_is_written(
        variant in "classic|gomoku|[3-9]x1?[3-5]", seed: u64, plies in 0..40usize, empty in "[._-]", gap in "/|\n|\r\n| |",
    ) {
        let board = random_game(&variant, seed, plies).position();
        let text = board.to_string().replace('.', &empty).replace('/', &gap);
        let counted = text.replace(&empty.repeat(11), &format!("11{empty}"));
        for text in [text, counted.to_lowercase()] {
            prop_assert_eq!(parse_position(&text, board.variant()).map(Board::Grid), Ok(board), "{}", text);
        }
    }

    #[test]
    fn no_text_gives_a_position_that_does_not_read_back(text in "([xo_.-]{3}|[0-9]{0,4}[xo_]|[/\n ]|\\PC){0,6}") {
        if let Ok(grid) = parse_position(&text, Variant::CLASSIC) {
            prop_assert_eq!(parse_position(&grid.to_string(), Variant::CLASSIC), Ok(grid));
        }
    }

    #[test]
    fn every_cell_is_found_by_its_description_and_by_row_and_column(
        columns in 3..=15u8, rows in 3..=15u8, pick: prop::sample::Index,
    ) {
        let variant: Variant = format!("{columns}x{rows}").parse().unwrap();
        let cell = *pick.get(&Vec::from_iter(variant.cells()));
        for line in [sentences::cell(cell, variant), format!("{}, {}", cell.row() + 1, cell.column() + 1)] {
            prop_assert_eq!(parse_move(&line.to_uppercase(), variant, Numbering::Reading, &vocabulary()), Ok(cell));
        }
    }

    #[test]
    fn no_line_gives_a_cell_off_the_board(line in "(top|row|left|col|one|[a-e]|[0-9]|[ ,.-]|\\PC){0,6}") {
        if let Ok(cell) = parse_move(&line, Variant::CLASSIC, Numbering::Numpad, &vocabulary()) {
            prop_assert!(Variant::CLASSIC.contains(cell));
        }
    }
}

#[test]
fn a_list_of_moves_may_be_joined_by_any_sign_but_must_start_at_the_start() {
    let parse = |text: &str| parse_moves(&[text.to_owned()], Variant::GOMOKU, &vocabulary());
    for text in
        ["h8_i9_i7", "H8-I9-I7", "h8/i9|i7", "h8 - i9 - i7", "h8→i9→i7", "1.h8-i9 2.i7", "h8+i9+i7"]
    {
        assert_eq!(parse(text).map(|it| move_list(it.moves())), Ok("h8 i9 i7".into()), "{text}");
    }
    let late = parse_moves(&["2. c3 c1".to_owned()], Variant::CLASSIC, &vocabulary());
    assert!(late.unwrap_err().to_string().contains("starts in the middle"));
}
