use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::{Action, Picker, Row, Typing};
use crate::players::Player;
use crate::sentences::say;
use crate::tui::canvas::Canvas;
use crate::tui::outline::Part;
use crate::tui::request::{Intent, Request};
use crate::tui::screens::menu::offers::opponent_name;
use crate::tui::theme;
use crate::tui::widgets::layout::{self, FRAME_WIDTH};
use crate::tui::widgets::list::{self, List};
use crate::tui::widgets::{button, parts};

const WIDTH: u16 = 46;
/// What a name and the frame need, beside the links to correct and remove it.
const LEAST_WITHOUT_LINKS: u16 = 19;

pub fn draw(picker: &Picker, canvas: &mut Canvas<Action>) {
    let title = say!("picker-who-is-mark", mark = picker.mark);
    canvas.announce([title.clone()]);
    if let Some(typing) = &picker.typing {
        return draw_typing(typing, &title, canvas);
    }
    let rows = picker.rows();
    let height = u16::try_from(rows.len() + 4).unwrap_or(u16::MAX);
    let area = layout::overlay(Size::new(WIDTH, height), canvas.window());
    parts::make_way(area, canvas.buffer);
    canvas.on_click(canvas.buffer.area, Intent::App(Request::Close));
    canvas.on_press(Part::Margin, area, Intent::Screen(Action::StopTyping));
    let links = [say!("picker-remove"), say!("picker-correct")].map(|word| format!(" {word} "));
    let links_width = links.concat().width() as u16;
    let has_links = area.width >= LEAST_WITHOUT_LINKS + links_width;
    let width = area.width - FRAME_WIDTH;
    let mut shown = Vec::new();
    for (place, row) in rows.iter().enumerate() {
        let is_focused = place == picker.row;
        let option = |label: &str, player: &Player, width| {
            list::option(&canvas.look.spell(label), *player == picker.current, is_focused, width)
        };
        shown.push(match row {
            Row::NewName => list::command(&say!("picker-new-name"), is_focused),
            Row::PutBack(name) => {
                list::command(&canvas.look.spell(&say!("picker-put-name-back", name)), is_focused)
            }
            Row::More => list::command(&say!("more"), is_focused),
            Row::Player(player @ Player::Human(Some(name))) => option(
                &name.to_string(),
                player,
                if has_links { width - links_width } else { width },
            ),
            Row::Player(player @ Player::Human(None)) => {
                option(&say!("picker-no-name"), player, width)
            }
            Row::Player(player) => option(&opponent_name(player), player, width),
        });
    }
    let list = List { title, rows: shown, current: picker.row, is_focused: true, pitch: 1 };
    for (place, area) in list.draw(area, Action::Go, canvas) {
        let part = match &rows[place] {
            Row::Player(player) => Part::Choice { is_chosen: *player == picker.current },
            Row::NewName | Row::PutBack(_) | Row::More => Part::Words,
        };
        canvas.on_press(part, area, Intent::Screen(Action::Pick(place)));
        if has_links && picker.name_at(place).is_some() {
            let mut right = area.right();
            for (word, action) in links.iter().zip([Action::Remove(place), Action::Correct(place)])
            {
                right -= word.width() as u16;
                let link = Rect { x: right, width: word.width() as u16, ..area };
                Span::styled(word, theme::FAINT).render(link, canvas.buffer);
                canvas.on_click(link, Intent::Screen(action));
            }
        }
    }
}

fn draw_typing(typing: &Typing, title: &str, canvas: &mut Canvas<Action>) {
    let area = layout::overlay(Size::new(WIDTH, 9), canvas.window());
    parts::make_way(area, canvas.buffer);
    let frame = parts::frame(title, theme::STRONG);
    let [prompt, field, buttons] =
        Layout::vertical([2, 2, 3].map(Constraint::Length)).areas(frame.inner(area));
    frame.render(area, canvas.buffer);
    let ask = if typing.replaces.is_some() {
        say!("picker-correct-it")
    } else {
        say!("picker-type-a-name")
    };
    canvas.announce([ask.clone()]);
    parts::centred(ask, prompt, 1, canvas.buffer);
    let typed = typing.field.shown(field.width.into());
    Line::styled(canvas.look.spell(&typed).into_owned(), theme::STRONG)
        .centered()
        .render(field, canvas.buffer);
    button::draw_all(buttons, canvas);
}
