//! A small picture of each opponent and game, for a child who can't read.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::offers::Opponent;
use crate::engine::Level;
use crate::game::{Mark, Rules, Variant};
use crate::learn::LearnerKind;
use crate::players::Player;
use crate::tui::theme;

pub type Picture = [Line<'static>; 2];

/// The columns that each kind takes.
pub const OPPONENT_WIDTH: u16 = 5;
pub const GAME_WIDTH: u16 = 7;

const X: Style = theme::mark(Mark::X);
const O: Style = theme::mark(Mark::O);
const INK: Style = Style::new();

/// People are figures, and a level is a robot, with bars on its head that grow with its strength.
pub fn of_opponent(opponent: &Opponent) -> Picture {
    let robot = |face, bars| [row([(bars, theme::GO)]), row([(face, INK)])];
    let far = |arrow| [row([("┌─┐", INK), (arrow, INK), ("○", O)]), row([("┴─┴ ", INK), ("█", O)])];
    match opponent {
        Opponent::Here(Player::Human(_)) => {
            [row([(" ○ ", X), ("○ ", O)]), row([("/█ ", X), ("█\\", O)])]
        }
        Opponent::Here(Player::Level(Level::Random)) => robot("[@_@]", " ? ? "),
        Opponent::Here(Player::Level(Level::Easy)) => robot("[^_^]", "  ▂  "),
        Opponent::Here(Player::Level(Level::Medium)) => robot("[o_o]", " ▃ ▃ "),
        Opponent::Here(Player::Level(Level::Hard)) => robot("[-_o]", " ▅▃▅ "),
        Opponent::Here(Player::Level(Level::Best(_))) => robot("[>_<]", "▆▃▆▃▆"),
        Opponent::Here(Player::Learner(memory)) => match memory.kind {
            LearnerKind::Menace => [
                row([("┌───┐", INK)]),
                row([("└", INK), ("●", X), ("●", theme::STARS), ("●", O), ("┘", INK)]),
            ],
            LearnerKind::Prover => robot("[?_?]", " ✓✓✓ "),
        },
        Opponent::Here(Player::Program(_)) => robot("[>_ ]", " 010 "),
        Opponent::Guest | Opponent::Friend(_) => far("→"),
        Opponent::Host => far("←"),
    }
}

/// Its board, or the line that ends it.
pub fn of_game(variant: Variant) -> Picture {
    let length = usize::from(variant.line_length()).min(GAME_WIDTH.into());
    let line = Span::styled("X".repeat(length), X.reversed());
    let boards = |[left, middle, right]: [Style; 3]| {
        row([(" #", left), ("╋", INK), ("#", middle), ("╋", INK), ("#", right)])
    };
    match variant.rules() {
        Rules::Lines if variant == Variant::CLASSIC => {
            [row([("X", X), ("━╋━╋━", INK)]), row([(" ━╋━╋━", INK), ("O", O)])]
        }
        Rules::Lines => {
            let below = Span::styled("O".repeat(length - 1), O);
            [among_cells(line, variant), among_cells(below, variant)]
        }
        Rules::Misere => [among_cells(line, variant), row([("  :-(", theme::LOSS)])],
        Rules::Ultimate => [boards([X, X, X]), boards([O, theme::FAINT, O])],
        Rules::UltimateMajority => [boards([X, O, X]), boards([X, X, O])],
    }
}

/// With a dot for each cell of the row that is left, as far as there is room.
fn among_cells(marks: Span<'static>, variant: Variant) -> Line<'static> {
    let columns = usize::from(u16::from(variant.columns()).min(GAME_WIDTH));
    let empty = columns.saturating_sub(marks.width());
    let dots = |count| Span::styled("·".repeat(count), theme::FAINT);
    let margin = " ".repeat((usize::from(GAME_WIDTH) - columns) / 2);
    Line::from_iter([margin.into(), dots(empty / 2), marks, dots(empty - empty / 2)])
}

fn row<const N: usize>(parts: [(&'static str, Style); N]) -> Line<'static> {
    Line::from_iter(parts.map(|(text, style)| Span::styled(text, style)))
}
