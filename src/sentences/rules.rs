//! Each variant's name and rules.

use fluent::FluentValue;

use super::board::short_by;
use super::{Argument, paragraph, say};
use crate::game::{Rules, Variant};

/// As the menu has it.
pub fn game_name(variant: Variant) -> String {
    let length = say!("number-first", number = variant.line_length());
    let size = format!("{}×{}", variant.columns(), variant.rows());
    match variant.rules() {
        Rules::Ultimate => say!("game-ultimate"),
        Rules::UltimateMajority => say!("game-majority"),
        Rules::Lines if variant == Variant::CLASSIC => say!("game-classic"),
        Rules::Lines if variant == Variant::GOMOKU => say!("game-gomoku"),
        Rules::Lines => say!("game-lines-sized", length, size),
        Rules::Misere if variant.is_three_by_three() => say!("game-misere"),
        Rules::Misere => say!("game-misere-sized", length, size),
    }
}

/// In one word, for a list.
pub fn game_tag(variant: Variant) -> String {
    say!("game-tag", variant = variant.to_string())
}

impl Argument for Variant {
    fn value(&self) -> FluentValue<'static> {
        game_tag(*self).into()
    }
}

/// The aim, in a few words.
pub fn aim(variant: Variant) -> String {
    let length = short_by(0, variant);
    match variant.rules() {
        Rules::Lines if variant == Variant::GOMOKU => say!("aim-gomoku"),
        Rules::Lines => say!("aim-lines", length),
        Rules::Misere => say!("aim-misere", length),
        Rules::Ultimate => say!("aim-ultimate"),
        Rules::UltimateMajority => say!("aim-majority"),
    }
}

/// How to play, in two or three sentences.
pub fn rules(variant: Variant) -> String {
    let length = short_by(0, variant);
    let is_small = variant.is_three_by_three();
    let start =
        if variant.is_ultimate() { say!("rules-sending") } else { say!("rules-take-turns") };
    let end = match variant.rules() {
        Rules::Lines if is_small => say!("rules-lines-small"),
        Rules::Lines => say!("rules-lines", length),
        Rules::Misere if is_small => say!("rules-misere-small"),
        Rules::Misere => say!("rules-misere", length),
        Rules::Ultimate => say!("rules-ultimate"),
        Rules::UltimateMajority => say!("rules-majority"),
    };
    paragraph([start, end])
}
