use proptest::prelude::*;

use super::*;
use crate::game::Variant;
use crate::game::testing::seeded;

fn classic(line: &str) -> Result<u8, String> {
    parse_move(line, Variant::CLASSIC, Numbering::Reading)
        .map(|cell| Numbering::Reading.number(cell))
        .map_err(|refusal| refusal.to_string())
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
        ("corner|top corner|the left corner", "which corner?"),
        ("side|edge", "which side?"),
        ("row 2|top row|column b|middle column", "which cell?"),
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
    let numpad = |line| parse_move(line, Variant::CLASSIC, Numbering::Numpad).unwrap().to_string();
    assert_eq!(["7", "3", "1,1", "top"].map(numpad), ["a1", "c3", "a1", "b1"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_cell_is_found_by_its_description_and_by_row_and_column(
        columns in 3..=15u8, rows in 3..=15u8, pick: prop::sample::Index,
    ) {
        let variant: Variant = format!("{columns}x{rows}").parse().unwrap();
        let cell = *pick.get(&Vec::from_iter(variant.cells()));
        for line in [describe(cell, variant), format!("{}, {}", cell.row() + 1, cell.column() + 1)] {
            prop_assert_eq!(parse_move(&line.to_uppercase(), variant, Numbering::Reading), Ok(cell));
        }
    }

    #[test]
    fn no_line_gives_a_cell_off_the_board(line in "(top|row|left|col|one|[a-e]|[0-9]|[ ,.-]|\\PC){0,6}") {
        if let Ok(cell) = parse_move(&line, Variant::CLASSIC, Numbering::Numpad) {
            prop_assert!(Variant::CLASSIC.contains(cell));
        }
    }
}
