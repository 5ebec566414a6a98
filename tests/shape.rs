//! The layout of `src`, as docs/architecture.md gives it.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may import those in later rows, and none in its own.
const LAYERS: [&[&str]; 13] = [
    &["cli"],
    &["tui", "plain"],
    &["link"],
    &["mark"],
    &["sitting", "tournament", "training"],
    &["players"],
    &["store"],
    &["platform"],
    &["record"],
    &["coach", "learn"],
    &["engine"],
    &["words"],
    &["game"],
];
const FIRST_PURE: &str = "record";
const IMPURE: [&str; 8] =
    ["fs", "process", "env", "thread", "net", "Instant", "SystemTime", "println"];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|row| row.contains(&module))
}

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each source file under a folder, without its comments.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code: Vec<&str> = text.lines().filter(|it| !it.trim().starts_with("//")).collect();
            found.push((path, code.join("\n")));
        }
    }
    found
}

fn identifiers(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The modules that follow `crate::`, or that `super::` reaches from a file this deep.
fn imported(code: &str, depth: usize) -> Vec<&str> {
    let mut modules = Vec::new();
    for root in ["crate::".to_owned(), "super::".repeat(depth)] {
        for rest in code.split(&root).skip(1) {
            match rest.strip_prefix('{') {
                Some(group) => modules.extend(identifiers(group.split(';').next().unwrap())),
                None => modules.extend(identifiers(rest).next()),
            }
        }
    }
    modules
}

#[test]
fn src_holds_only_the_layers() {
    for entry in fs::read_dir(src()).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(layer(&name).is_some() || name == "lib.rs" || name == "main.rs", "{name}");
    }
}

#[test]
fn imports_run_one_way() {
    let mut imports = 0;
    for module in LAYERS.concat() {
        for (path, code) in sources(&src().join(module)) {
            let parts = path.strip_prefix(src()).unwrap().iter().filter(|&part| part != "mod.rs");
            for other in imported(&code, parts.count()) {
                if other != module && layer(other).is_some() {
                    assert!(layer(other) > layer(module), "{} imports {other}", path.display());
                    imports += 1;
                }
            }
        }
    }
    assert!(imports > 200);
}

#[test]
fn the_pure_modules_have_no_files_processes_or_clock_and_only_tui_has_the_terminal() {
    for module in LAYERS.concat() {
        for (path, code) in sources(&src().join(module)) {
            let is_pure = layer(module) >= layer(FIRST_PURE) && !path.ends_with("tests.rs");
            let imports = code.split(';').filter(|statement| statement.contains("std::"));
            for word in imports.flat_map(identifiers) {
                assert!(!is_pure || !IMPURE.contains(&word), "{} uses {word}", path.display());
            }
            let has_terminal = code.contains("ratatui") || code.contains("crossterm");
            assert!(module == "tui" || !has_terminal, "{}", path.display());
        }
    }
}
