use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::{Action, Menu, Row};
use crate::coach;
use crate::engine::Level;
use crate::game::Rules;
use crate::learn::LearnerKind;
use crate::players::Player;
use crate::sitting::Seat;
use crate::tui::keys::Direction;
use crate::tui::screen::{Canvas, Intent};
use crate::tui::theme;
use crate::tui::widgets::layout::FRAME_WIDTH;
use crate::tui::widgets::parts;
use crate::words::{fit, fit_end, sentence};

pub fn draw(menu: &Menu, canvas: &mut Canvas<Action>) {
    let area = Menu::area(canvas.window());
    let width = area.width - FRAME_WIDTH;
    let mut lines = Vec::from_iter(menu.rows().into_iter().map(|row| line(menu, row, width)));
    let about = match menu.setup().check() {
        Ok(()) => theme::wrap(&about(menu), width, theme::FAINT),
        Err(mismatch) => theme::wrap(&sentence(mismatch), width, theme::WARNING),
    };
    if let Some(top) = usize::from(area.height - 2)
        .checked_sub(about.len().max(2))
        .filter(|&top| top > lines.len())
    {
        lines.resize(top, Line::default());
        lines.extend(about);
    }
    parts::overlay(
        Paragraph::new(lines).block(parts::frame("New game", theme::STRONG)),
        area,
        canvas.buffer,
    );
    let inner = area.inner(Margin::new(1, 1));
    for (area, row) in inner.rows().zip(menu.rows()) {
        if row == Row::Start {
            canvas.on_click(area, Intent::Screen(Action::Start));
        } else {
            // The left arrow stands straight after the labels.
            let left = Rect { width: Menu::label_width(inner.width) + 3, ..area };
            canvas.on_click(area, Intent::Screen(Action::Turn(row, Direction::Right)));
            canvas.on_click(left, Intent::Screen(Action::Turn(row, Direction::Left)));
        }
    }
}

fn line(menu: &Menu, row: Row, width: u16) -> Line<'static> {
    let label_width = Menu::label_width(width + 2);
    let (wide, room) = (label_width > 5, usize::from(width - label_width));
    let chosen = menu.row == row;
    let style = if chosen { theme::STRONG.reversed() } else { Style::new() };
    let choice = |text: String| Span::styled(format!("◂ {} ▸", fit(&text, room - 4)), style);
    let (label, value) = match row {
        Row::Player(mark) => {
            let name = match menu.players[mark].get() {
                Player::Human(_) => "Person".to_owned(),
                player => player.name().filter(|_| wide).unwrap_or_else(|| player.to_string()),
            };
            (Span::styled(format!("{mark} is"), theme::mark(mark)), choice(name))
        }
        Row::Name(mark) => {
            let name = &menu.names[mark];
            let value = match (chosen, name.is_empty()) {
                (true, _) => Span::styled(format!("  {}_", fit_end(name, room - 3)), style),
                (_, true) => Span::styled(format!("  {}", Seat::default_name(mark)), theme::FAINT),
                _ => format!("  {}", fit(name, room - 2)).into(),
            };
            (Span::styled(if wide { "  name" } else { "name" }, theme::FAINT), value)
        }
        Row::Variant => ("Game".into(), choice(menu.variant.get().to_string())),
        Row::Length => {
            let length = menu
                .length
                .get()
                .map(|games| if wide { format!("best of {games}") } else { games.to_string() });
            (
                if wide { "Match" } else { "Best" }.into(),
                choice(length.unwrap_or_else(|| "none".into())),
            )
        }
        Row::Start => ("".into(), Span::styled("[ Start ]", style)),
    };
    Line::from_iter([
        Span::styled(parts::column(&label.content, label_width.into()), label.style),
        value,
    ])
}

fn about(menu: &Menu) -> String {
    let blocking_matters = menu.variant.get().rules() == Rules::Lines;
    let words = match menu.row {
        Row::Variant => {
            let variant = *menu.variant.get();
            return format!(
                "{} by {}. {}",
                variant.columns(),
                variant.rows(),
                sentence(coach::aim(variant))
            );
        }
        Row::Player(mark) => match menu.players[mark].get() {
            Player::Human(_) => "Press the right arrow to have the computer play this side.",
            Player::Level(Level::Random) => "It picks any cell, without thinking.",
            Player::Level(Level::Easy) if !blocking_matters => {
                "It plays like a beginner. Start here!"
            }
            Player::Level(Level::Medium) if !blocking_matters => {
                "It is careful, but it doesn't look far ahead."
            }
            Player::Level(Level::Easy) => "It often forgets to block. Start here!",
            Player::Level(Level::Medium) => "It always blocks, but it doesn't see traps coming.",
            Player::Level(Level::Hard) => "It sets traps, and only now and then falls for one.",
            Player::Learner(_) if menu.moves_menace_to_x() => {
                "It learns from every game with you. It will be X, where it learns fastest."
            }
            Player::Learner(memory) if memory.kind == LearnerKind::Menace => {
                "It starts out knowing nothing, and learns from every game with you."
            }
            Player::Learner(_) => {
                "It learns from every game, until it has proved that it can't lose."
            }
            Player::Program(_) => "The program that you named at the start.",
            Player::Level(Level::Best(_)) => {
                "It tries its hardest. On the plain board it never loses."
            }
        },
        Row::Name(_) => "Type a name.",
        Row::Length => {
            "In a match, you swap sides after each game until one of you can't be caught."
        }
        Row::Start => "",
    };
    words.to_owned()
}
