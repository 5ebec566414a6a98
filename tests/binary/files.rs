//! Saved games, records and settings.

use std::fs;

use serde_json::json;

use crate::support::{Home, Printed, assert_holds};

const SAVED: &str = include_str!("../fixtures/saved-1.json");
const GAMES: &str = include_str!("../fixtures/games-1.pgn");
const CONFIG: &str = include_str!("../fixtures/config-1.toml");
const X_WINS: &str = "1\n4\n2\n5\n3\n";

fn from_notepad(text: &str) -> String {
    format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"))
}

#[test]
fn a_saved_game_of_format_1_resumes_with_its_players_score_and_match() {
    for saved in [SAVED.to_owned(), from_notepad(SAVED)] {
        let home = Home::new().with("saved.json", saved);
        assert_holds(&home.run("--resume", "3\n").success().out(), "Zoë takes the match, 2-0!");
        assert_holds(&home.run("--resume", "quit").err(), "no saved game");
        assert_eq!(home.json("stats")["games"], 1);
    }
}

#[test]
fn a_game_is_saved_after_each_move_and_its_score_after_the_end() {
    let home = Home::new();
    home.run("-o human:Ben", "1\n4\n").code(1);
    home.run("", "quit\n").success();
    assert_holds(&home.run("--resume", "2\n5\n3\n").success().out(), "X wins");
    assert_holds(&home.run("--resume", "quit\n").out(), "Player A: 1, Ben: 0");
}

#[test]
fn resuming_with_the_same_flags_keeps_each_players_score_after_a_swap() {
    let (home, flags) = (Home::new(), "-x human:Ada -o human:Ben --best-of 3");
    home.run(flags, format!("{X_WINS}5\nquit")).success();
    assert_holds(&home.run(&format!("{flags} --resume"), "quit").out(), "Ben: 0, Ada: 1");
}

#[test]
fn flags_reseat_a_saved_game_and_a_new_match_starts_level() {
    let home = Home::new();
    home.run("", X_WINS).success();
    let output = home.run("--resume -x easy -o easy --best-of 3", "").success().out();
    assert_holds(&output, "Game 1 of 3");
}

#[test]
fn only_the_flags_of_the_look_may_come_before_a_command() {
    let home = Home::new().with("games.pgn", GAMES);
    assert!(home.run("--ascii stats", "").success().out().is_ascii());
    assert_holds(&home.run("--variant 4x4 analyze", "").code(2).err(), "--variant");
}

#[test]
fn records_of_format_1_give_statistics_and_replays() {
    for games in [GAMES.to_owned(), from_notepad(GAMES)] {
        let home = Home::new().with("games.pgn", games);
        let zoe = json!({
            "player": "Zoë", "opponent": "Computer (easy)", "variant": "classic",
            "wins": 1, "draws": 0, "losses": 0, "streak": 1, "streak_of": "win", "best_streak": 1,
        });
        assert_eq!(home.json("stats")["opponents"][1], zoe);
        assert!(home.run("stats --ascii", "").out().is_ascii());
        assert_holds(&home.run("replay", "").success().out(), "Ada (X) against Ben (O)");
        assert_holds(
            &home.run("replay games.pgn --game 1 --plain", "").out(),
            "O lost it at move 2",
        );
        assert_holds(&home.run("replay --game 3", "").code(2).err(), "only 2 games");
    }
    insta::assert_snapshot!(Home::new().with("games.pgn", GAMES).run("stats", "").out());
    assert_eq!(Home::new().json("stats")["games"], 0);
    assert_holds(&Home::new().run("replay", "").code(1).err(), "no game is recorded");
}

#[test]
fn forty_copies_ending_at_once_record_forty_games() {
    let home = Home::new();
    std::thread::scope(|scope| {
        (0..40).for_each(|_| _ = scope.spawn(|| _ = home.run("", X_WINS).success().stderr("")))
    });
    assert_eq!(home.json("stats")["games"], 40);
}

#[test]
fn a_cut_off_record_is_named_and_hides_no_other() {
    let home = Home::new().with("games.pgn", &GAMES[..GAMES.len() - 20]);
    home.run("", X_WINS).success();
    let stats = home.run("stats", "").success();
    assert_holds(&stats.out(), "2 games: X won 2");
    assert_holds(&stats.err(), "games.pgn: skipped 1 game, at line 14: it is cut off");
}

#[test]
fn a_damaged_save_is_named_and_kept() {
    for damaged in ["", &SAVED[..100], &SAVED.replace("b1", "a1"), &" ".repeat(2 << 20)] {
        let home = Home::new().with("saved.json", damaged);
        assert_holds(&home.run("--resume", X_WINS).success().err(), "saved.json");
        assert_eq!(home.read("saved.damaged-1.json"), damaged);
        home.run("--resume", "quit").success().stderr("");
    }
}

#[test]
fn files_from_a_newer_release_are_left_untouched() {
    let (saved, games) =
        (SAVED.replace("format\": 1", "format\": 3"), GAMES.replace("Format \"1", "Format \"2"));
    let home = Home::new().with("saved.json", &saved).with("games.pgn", &games);
    assert_holds(&home.run("", X_WINS).success().err(), "newer release");
    assert_holds(&home.run("stats", "").err(), "newer release");
    assert_eq!((home.read("saved.json"), home.read("games.pgn")), (saved, games));
}

#[test]
fn with_an_unwritable_folder_the_game_plays_and_warns_once() {
    let home = Home::new().with("a file", "");
    let mut game = assert_cmd::Command::from_std(home.game(""));
    let played =
        game.env("TICTACTOE_HOME", home.file("a file/data")).write_stdin(X_WINS).assert().success();
    assert_holds(&played.out(), "X wins");
    assert_eq!(played.err().lines().count(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn with_a_full_disk_the_game_plays_and_warns_once() {
    let home = Home::new();
    std::os::unix::fs::symlink("/dev/full", home.file("games.pgn")).unwrap();
    let played = home.run("--best-of 3", X_WINS.repeat(3)).success();
    assert_eq!(played.err().lines().count(), 1);
}

#[test]
fn no_save_writes_nothing() {
    let home = Home::new();
    home.run("--no-save", X_WINS).success();
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn settings_load_and_a_flag_wins_over_them() {
    for config in [CONFIG.to_owned(), from_notepad(CONFIG), CONFIG.replace("player-x", "Player_X")]
    {
        let home = Home::new().with("config.toml", config);
        let output = home.run("", "7\nquit\n").success().stderr("").out();
        assert_holds(&output, "Zoë (X) plays Computer (hard) (O)");
        assert_holds(&output, " X | 8 | 9");
        let output = home.run("--numpad=false -o human:Ben", "1\nquit\n").out();
        assert_holds(&output, " X | 2 | 3");
        assert_holds(&output, "Zoë (X) plays Ben (O)");
    }
}

#[test]
fn every_line_of_the_sample_settings_works() {
    let sample = include_str!("../../assets/config.toml").replace("#resume", "# resume");
    let enabled = sample.replace("\n# ", "\n## ").replace("\n#", "\n");
    assert_holds(
        &Home::new().with("config.toml", enabled).run("", "quit").stderr("").out(),
        "Game 1 of 3",
    );
}

#[test]
fn a_bad_setting_is_named_and_the_game_plays() {
    for (config, warning) in [
        ("nmpad = true", "no setting is called nmpad; the nearest is numpad"),
        ("player-o = \"eazy\"", "did you mean easy"),
        ("numpad = [1]", "numpad can't be"),
        ("\nplayer-o = easy", "line 2"),
        (&"#".repeat((1 << 20) + 1), "larger than 1 MiB"),
    ] {
        let home = Home::new().with("config.toml", config);
        assert_holds(&home.run("", X_WINS).success().err(), warning);
        assert_eq!(home.read("config.toml"), config);
    }
    Home::new().with("config.toml", "#".repeat(1 << 20)).run("", X_WINS).stderr("");
}
