//! Each variant's rules, in words.

use crate::game::{Rules, Variant};
use crate::words::{NUMBERS, capitalized};

fn length(variant: Variant) -> &'static str {
    NUMBERS[usize::from(variant.line_length())]
}

/// As the menu has it.
pub fn game_name(variant: Variant) -> String {
    let length = capitalized(length(variant));
    let size = format!("{}×{}", variant.columns(), variant.rows());
    let is_named = variant.is_three_by_three() || variant == Variant::GOMOKU;
    match variant.rules() {
        Rules::Ultimate => "Ultimate".into(),
        Rules::UltimateMajority => "Ultimate, most wins".into(),
        Rules::Lines if is_named => format!("{length} in a row"),
        Rules::Lines => format!("{length} in a row, {size}"),
        Rules::Misere if is_named => format!("{length} in a row loses"),
        Rules::Misere => format!("{length} loses, {size}"),
    }
}

/// The aim, in a few words.
pub fn aim(variant: Variant) -> String {
    match variant.rules() {
        Rules::Lines if variant == Variant::GOMOKU => "Gomoku: five in a row".into(),
        Rules::Lines => format!("{} in a row", length(variant)),
        Rules::Misere => format!("Misère: {} in a row loses", length(variant)),
        Rules::Ultimate => "Ultimate: win three boards in a row".into(),
        Rules::UltimateMajority => "Ultimate: three boards in a row, or the most".into(),
    }
}

/// How to play, in two or three sentences.
pub fn rules(variant: Variant) -> String {
    let length = length(variant);
    let ways = if variant.is_three_by_three() {
        "across, down or corner to corner"
    } else {
        "across, down or diagonally"
    };
    let ultimate = "The cell you pick in a small board sends the other player to the board in that place; \
                    if that board is won or full, they may go anywhere. Three in a row wins a small board, \
                    and three boards in a row win the game.";
    match variant.rules() {
        Rules::Lines => format!(
            "Take turns to mark an empty cell. The first to get {length} in a row wins: {ways}."
        ),
        Rules::Misere => format!(
            "Take turns to mark an empty cell. Whoever makes {length} in a row, {ways}, loses!"
        ),
        Rules::Ultimate => format!("{ultimate} If nobody gets them, it is a draw."),
        Rules::UltimateMajority => {
            format!("{ultimate} If nobody gets them, the player with more boards wins.")
        }
    }
}
