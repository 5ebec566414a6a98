use super::{Action, Tree};
use crate::coach::tree::{Guess, Method};
use crate::game::Value;
use crate::sentences::{say, value_for_x};
use crate::tui::control::{Button, Control, Slot};
use crate::tui::keys::Key::{self, Backspace, Char, End, Enter, Home};
use crate::tui::request::PageEffect;

pub fn controls(tree: &Tree, has_buttons: bool) -> Vec<Control<Action>> {
    let is_under_way = !tree.is_finished();
    let answers = answers(tree, has_buttons);
    let is_asking = !answers.is_empty();
    let button = |button: Button| (has_buttons && !is_asking).then_some(button);
    let cuts =
        if tree.method == Method::Minimax { say!("hint-alpha-beta") } else { say!("hint-minimax") };
    let from_here = if tree.depth == 0 { say!("hint-again") } else { say!("hint-from-here") };
    let elsewhere = if tree.is_at_the_empty_board() {
        say!("hint-small-tree")
    } else {
        say!("hint-empty-board")
    };
    let mut keys = vec![
        Control::keys(&[Char(' ')], Action::Step)
            .help(say!("help-take-one-step-of-the-search"))
            .hint_if(is_under_way && !has_buttons, say!("hint-step"))
            .button(has_buttons.then(|| Button::main(say!("button-step"))))
            .enabled_if(is_under_way),
    ];
    keys.extend(answers);
    keys.extend([
        Control::keys(&[Char('u'), Backspace], Action::StepBack)
            .help(say!("help-take-a-step-back"))
            .button(button(Button::new(Slot::Right, say!("button-back"))))
            .enabled_if(tree.step > 0),
        Control::keys(&[Enter, End], Action::Finish)
            .help(say!("help-run-the-search-to-its-end"))
            .hint_if(is_under_way && !has_buttons && !is_asking, say!("hint-finish"))
            .button(button(Button::new(Slot::Right, say!("button-finish"))))
            .enabled_if(is_under_way),
        Control::keys(&[Char('c')], Action::SwitchCuts).help(say!("help-switch-cuts")).hint(cuts),
        Control::in_a_page(&[Char('f')], PageEffect::PrintWorksheet(tree.minimax.root))
            .help(say!("help-print-the-worksheet"))
            .hint(say!("hint-print")),
        Control::scroll(Action::Go).help(say!("help-walk-about-the-tree")).hint(say!("hint-walk")),
        Control::numbers(Action::Number).help(say!("help-go-down-by-that-move")),
        Control::keys(&[Char('r'), Home], Action::StartHere)
            .help(say!("help-start-a-new-search"))
            .hint_if(!is_under_way || tree.step == 0 && tree.depth > 0, from_here),
        Control::keys(&[Char('n')], Action::StartElsewhere)
            .help(say!("help-start-elsewhere"))
            .hint_if(!is_under_way || tree.step == 0 && tree.depth == 0, elsewhere),
    ]);
    keys.extend(Control::rooms());
    keys.extend([
        Control::close().hint(say!("hint-back")),
        Control::show_help().hint(say!("hint-help")),
        Control::quit(),
    ]);
    keys
}

/// Those of the question that is being asked, if one is.
fn answers(tree: &Tree, has_buttons: bool) -> Vec<Control<Action>> {
    let answer = |keys: &'static [Key], guess, words: String| {
        Control::keys(keys, Action::Guess(guess))
            .hint_if(!has_buttons, words.clone())
            .button(has_buttons.then(|| Button::new(Slot::Right, words)))
    };
    let result = |keys, value| answer(keys, Guess::Result(value), value_for_x(value));
    match tree.question().map(|question| question.answer) {
        None => Vec::new(),
        Some(Guess::Result(_)) => vec![
            result(&[Char('x')], Value::Win),
            result(&[Char('d'), Char('=')], Value::Draw),
            result(&[Char('o')], Value::Loss),
        ],
        Some(Guess::Cut | Guess::NoCut) => vec![
            answer(&[Char('y')], Guess::Cut, say!("hint-yes")),
            answer(&[Char('n')], Guess::NoCut, say!("hint-no")),
        ],
    }
}
