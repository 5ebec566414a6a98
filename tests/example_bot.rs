//! The example bot, built as its reader would build it: in a package of its own, on the rules alone.

mod support;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use support::Home;

/// Builds the bot, and gives its program.
fn build(package: &Path) -> PathBuf {
    let library = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manifest = format!(
        "[package]\nname = 'bot'\nedition = '2024'\n\n[workspace]\n\n\
         [dependencies]\ntictactoe = {{ path = {}, default-features = false }}\n",
        serde_json::json!(library)
    );
    fs::create_dir_all(package.join("src")).unwrap();
    fs::write(package.join("Cargo.toml"), manifest).unwrap();
    fs::copy(library.join("examples/bot.rs"), package.join("src/main.rs")).unwrap();
    // These versions have been fetched already.
    fs::copy(library.join("Cargo.lock"), package.join("Cargo.lock")).unwrap();
    let output = Command::new(env!("CARGO"))
        .args(["build", "--offline", "--target-dir", "target"])
        .current_dir(package)
        .output()
        .unwrap();
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !messages.contains("generated"), "{messages}");
    package.join(format!("target/debug/bot{}", env::consts::EXE_SUFFIX))
}

#[test]
fn the_example_needs_only_the_rules_and_passes_check_bot() {
    let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join("example-bot");
    let home = Home::new();
    fs::copy(build(&package), home.file(&format!("bot{}", env::consts::EXE_SUFFIX))).unwrap();

    let lock: toml::Table =
        fs::read_to_string(package.join("Cargo.lock")).unwrap().parse().unwrap();
    let packages = lock["package"].as_array().unwrap();
    let library = packages.iter().find(|it| it["name"].as_str() == Some("tictactoe")).unwrap();
    assert_eq!(library["dependencies"].as_array().unwrap(), &["thiserror".into()]);

    // The times are long, since only the moves are on trial.
    let times = "--move-time 60s --start-time 60s";
    for variant in ["classic", "misere", "7x6k4", "ultimate"] {
        let entry = format!("'cmd:./bot {variant}' --variant {variant} {times}");
        home.run(&format!("check-bot {entry}"), "").success();
        let played = home.json(&format!("tournament {entry} random --random-opening 2 --seed 1"));
        let leader = &played["standings"][0];
        assert!(leader["name"] != "random" && leader["forfeits"] == 0, "{played}");
    }
}
