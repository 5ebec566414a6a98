//! `tree`.

use color_eyre::Result;
use serde::Serialize;

use super::flags::position;
use super::flags::settings::{Settings, Switch, fresh_seed};
use super::full_screen;
use super::output::{print, print_json};
use crate::coach::tree::{Method, Search, small_position};
use crate::game::{Mark, Position, Variant};
use crate::handouts;
use crate::host::platform::Exit;
use crate::host::store::Store;
use crate::tui::{Lab, Layer, Tree};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: position::Args,
    /// Print the top of the tree, as a worksheet
    #[arg(long, switch = ())]
    plain: Option<bool>,
    /// Print its value and how many positions it has, as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json {
    position: String,
    value: Option<&'static str>,
    positions: usize,
    positions_with_cuts: usize,
}

pub fn run(args: &Args, settings: &Settings, store: Store) -> Result<Exit> {
    let (_, mut root) = args.position.read(Variant::CLASSIC)?;
    if !args.position.is_given() && !args.json {
        root = small_position();
    }
    if !args.json && settings.is_full_screen(args.plain) {
        let numbering = settings.look().numbering;
        let lab = Layer::Lab(Box::new(Lab::fresh(fresh_seed(), numbering)));
        return full_screen::show(
            vec![lab, Layer::Tree(Box::new(Tree::new(root, numbering)))],
            settings,
            store,
        );
    }
    if !args.json {
        return print(&handouts::worksheet(root), settings.look());
    }
    let [search, with_cuts] = [Method::Minimax, Method::AlphaBeta].map(|it| Search::new(root, it));
    let value = if root.turn() == Mark::X { search.value() } else { search.value().reversed() };
    print_json(&Json {
        position: root.to_string(),
        value: root.outcome().is_none().then_some(value.name()),
        positions: search.positions(),
        positions_with_cuts: with_cuts.positions(),
    })
}
