//! The layout of `src`, as docs/architecture.md gives it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};

/// A module may import those in later rows, and none in its own.
const LAYERS: [&[&str]; 15] = [
    &["cli"],
    &["plain"],
    &["mark"],
    &["tournament"],
    &["host"],
    &["tui", "handouts"],
    &["sentences"],
    &["link"],
    &["sitting", "training"],
    &["players"],
    &["record"],
    &["coach", "learn"],
    &["engine"],
    &["words"],
    &["game"],
];

/// A module or an item, from the crate's root.
type Route = Vec<String>;

/// The paths that one file writes, outside its tests.
#[derive(Default)]
struct Paths {
    used: Vec<Route>,
    exported: Vec<Route>,
}

impl Visit<'_> for Paths {
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_private = matches!(item.vis, syn::Visibility::Inherited);
        flatten(&item.tree, &[], if is_private { &mut self.used } else { &mut self.exported });
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.used.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

fn flatten(tree: &syn::UseTree, start: &[String], found: &mut Vec<Route>) {
    let with = |name: &syn::Ident| [start, &[name.to_string()]].concat();
    match tree {
        syn::UseTree::Path(path) => flatten(&path.tree, &with(&path.ident), found),
        syn::UseTree::Name(name) => found.push(with(&name.ident)),
        syn::UseTree::Rename(rename) => found.push(with(&rename.ident)),
        syn::UseTree::Glob(_) => found.push(start.to_vec()),
        syn::UseTree::Group(group) => {
            for tree in &group.items {
                flatten(tree, start, found);
            }
        }
    }
}

#[derive(Default)]
struct Source(BTreeMap<Route, Paths>);

impl Source {
    fn read() -> Self {
        let mut source = Self::default();
        source.add(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        source
    }

    fn add(&mut self, folder: &Path, module: &[String]) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let inner = [module, &[name.to_owned()]].concat();
            if ["tests", "testing", "lib", "main"].contains(&name) {
                continue;
            }
            if path.is_dir() {
                self.add(&path, &inner);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let mut paths = Paths::default();
                paths.visit_file(&syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap());
                self.0.insert(if name == "mod" { module.to_vec() } else { inner }, paths);
            }
        }
    }

    /// The file that a path leads to, through any `use` of its name on the way.
    fn follow(&self, from: &[String], path: &[String]) -> Route {
        let mut module = from.to_vec();
        for (place, name) in path.iter().enumerate() {
            let inner = [&module[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                _ if self.0.contains_key(&inner) => module = inner,
                _ if place == 0 => break,
                _ => {
                    let Some(paths) = self.0.get(&module) else { break };
                    let mut known = paths.exported.iter().chain(&paths.used);
                    return match known.find(|other| other.len() > 1 && other.last() == Some(name)) {
                        Some(origin) if origin != path => self.follow(&module, origin),
                        _ => module,
                    };
                }
            }
        }
        module
    }

    /// Between the files and folders that lie side by side. A folder's `mod.rs` belongs to all in it.
    fn imports(&self) -> BTreeSet<(Route, Route)> {
        let mut imports = BTreeSet::new();
        for (file, paths) in &self.0 {
            for path in paths.used.iter().chain(&paths.exported) {
                let other = self.follow(file, path);
                if let Some(fork) = file.iter().zip(&other).position(|(one, other)| one != other) {
                    imports.insert((file[..=fork].to_vec(), other[..=fork].to_vec()));
                }
            }
        }
        imports
    }
}

#[test]
fn the_layers_import_one_way() {
    let layer = |module: &str| LAYERS.iter().position(|row| row.contains(&module)).expect(module);
    let mut imports = Source::read().imports();
    imports.retain(|(from, _)| from.len() == 1);
    assert!(imports.len() > 50);
    for (from, to) in imports {
        assert!(layer(&from[0]) < layer(&to[0]), "{from:?} imports {to:?}");
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut imports = Source::read().imports();
    assert!(imports.len() > 300);
    // An import whose ends lead nowhere, or come from nowhere, is in no circle.
    loop {
        let (starts, ends): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
        let before = imports.len();
        imports.retain(|(from, to)| ends.contains(from) && starts.contains(to));
        if imports.len() == before {
            break;
        }
    }
    let circles = Vec::from_iter(
        imports.iter().map(|(from, to)| format!("{} → {}", from.join("/"), to.join("/"))),
    );
    assert!(circles.is_empty(), "{circles:#?}");
}
