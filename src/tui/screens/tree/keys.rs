use super::{Action, Tree};
use crate::coach::tree::Method;
use crate::tui::bindings::Binding;
use crate::tui::keys::Key::{Backspace, Char, End, Enter, Home};

pub fn bindings(tree: &Tree) -> Vec<Binding<Action>> {
    let is_under_way = !tree.is_finished();
    let cuts = if tree.method == Method::Minimax { "alpha-beta" } else { "minimax" };
    let from_here = if tree.depth == 0 { "again" } else { "from here" };
    let elsewhere = if tree.is_at_the_empty_board() { "small tree" } else { "empty board" };
    let mut keys = vec![
        Binding::keys(&[Char(' ')], Action::Step)
            .help("Take one step of the search")
            .hint_if(is_under_way || tree.is_unwatched, "step"),
        Binding::keys(&[Char('u'), Backspace], Action::StepBack).help("Take a step back"),
        Binding::keys(&[Enter, End], Action::Finish)
            .help("Run the search to its end")
            .hint_if(is_under_way, "finish"),
        Binding::keys(&[Char('c')], Action::SwitchCuts)
            .help("Switch alpha-beta's cuts on or off")
            .hint(cuts),
        Binding::scroll(Action::Go).help("Walk about the tree").hint("walk"),
        Binding::numbers(Action::Number).help("Go down by that move"),
        Binding::keys(&[Char('r'), Home], Action::StartHere)
            .help("Start a new search from the chosen board")
            .hint_if(!is_under_way || tree.step == 0 && tree.depth > 0, from_here),
        Binding::keys(&[Char('n')], Action::StartElsewhere)
            .help("Start from the empty board, or the small tree")
            .hint_if(!is_under_way || tree.step == 0 && tree.depth == 0, elsewhere),
    ];
    keys.extend(Binding::rooms());
    keys.extend([
        Binding::close().hint("back"),
        Binding::show_help().hint("help"),
        Binding::quit(),
    ]);
    keys
}
