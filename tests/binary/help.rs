//! `--help`, and when there is colour.

use crate::support::{Home, Printed, assert_holds};

#[test]
fn the_plain_game_comes_first_and_every_command_is_in_a_group() {
    let home = Home::new();
    let help = home.run("--help", "").success().out();
    insta::assert_snapshot!(help);
    assert_eq!(home.run("help", "").success().out(), help);
    let page = home.run("man", "").success().out();
    let commands =
        Vec::from_iter(page.lines().filter_map(|it| it.strip_prefix(".SH \"TICTACTOE ")));
    assert!(commands.len() >= 16);
    for command in commands {
        let name = command.to_lowercase().replace(['"', '\\'], "");
        assert_holds(&help, &format!("\n  {name} "));
    }
}

fn has_colour(home: &Home, args: &str, variables: &[(&str, &str)]) -> bool {
    let output = home.game(args).envs(variables.iter().copied()).output().unwrap();
    assert!(output.status.success(), "{args}");
    output.stdout.contains(&0x1b)
}

#[test]
fn the_flag_governs_help_wherever_it_stands() {
    let home = Home::new();
    for args in ["--color WHEN --help", "-h --color=WHEN", "kit --help --color WHEN"] {
        assert!(has_colour(&home, &args.replace("WHEN", "always"), &[("NO_COLOR", "1")]));
        assert!(!has_colour(&home, &args.replace("WHEN", "never"), &[("CLICOLOR_FORCE", "1")]));
    }
    assert!(has_colour(&home.with("config.toml", "color = 'always'"), "--help", &[]));
}

#[test]
fn clicolor_force_brings_colour_to_a_pipe_unless_no_color_is_set() {
    let home = Home::new();
    for args in ["--help", "-x easy -o easy"] {
        assert!(!has_colour(&home, args, &[("CLICOLOR", "1")]));
        assert!(!has_colour(&home, args, &[("CLICOLOR_FORCE", "0")]));
        assert!(has_colour(&home, args, &[("CLICOLOR_FORCE", "1"), ("CLICOLOR", "0")]));
        assert!(!has_colour(&home, args, &[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
    }
}

#[cfg(unix)]
#[test]
fn clicolor_0_takes_colour_from_a_terminal() {
    for (value, is_red) in [("0", false), ("1", true)] {
        let home = Home::new();
        let mut game = home.game("--plain");
        let mut terminal = crate::support::pty::Terminal::open(game.env("CLICOLOR", value));
        terminal.send("5\r").shows("(O), choose");
        assert_eq!(String::from_utf8_lossy(&terminal.output).contains("\x1b[31m"), is_red);
    }
}
