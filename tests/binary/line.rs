use std::io::Write;
use std::process::Stdio;

use crate::support::{Home, Printed, assert_holds, status_field};

fn play(args: &str, input: impl Into<Vec<u8>>) -> String {
    Home::new().run(args, input).success().out()
}

#[test]
fn three_refusals_and_then_a_win() {
    let output = play("", "10\n-1\n1\n1\n2\n3\n4\n5\n6\n7\n");
    assert_eq!(output.matches("from 1 to 9").count() + output.matches("taken").count(), 3);
    insta::assert_snapshot!(output);
}

#[test]
fn only_the_last_line_holds_the_result() {
    for (moves, result) in
        [("1 2 6 3 4 5 8 9 7", "X wins"), ("1 4 2 5 9 6", "O wins"), ("5 1 3 7 4 6 2 8 9", "Draw!")]
    {
        let output = play("--color always", format!("help {moves}").replace(' ', "\n"));
        assert_holds(output.lines().last().unwrap(), result);
        assert_eq!(
            ["X wins", "O wins", "Draw!"]
                .map(|end| output.matches(end).count())
                .iter()
                .sum::<usize>(),
            1
        );
    }
}

#[test]
fn untidy_input_plays_as_clean_input() {
    let clean = play("", "1\n4\n2\n5\n3\n");
    for untidy in [
        "1\r\n4\r\n2\r\n5\r\n3\r\n",
        "1\n4\n2\n5\n3",
        "١\n४\n２\n٥\n३",
        "\u{feff}1\n\n 4 \n\r\nTOP\n5\t\n3\n6\n",
    ] {
        assert_eq!(play("", untidy), clean);
    }
}

#[test]
fn input_that_ends_early_is_a_failure() {
    assert_holds(&Home::new().run("", "5\n").code(1).err(), "input ended");
}

#[test]
fn commands_work_in_any_case() {
    assert_holds(&play("", "hlep\nstop\n"), "did you mean \"help\"");
    let output = play("", "redo\n5\nUNDO\nundo\nredo\nRestart\n1\n4\n2\n5\n3\n");
    assert_holds(&output, "no move to redo");
    assert_holds(&output, "no move to undo");
    assert_holds(&output, "X wins");
    assert_holds(&play("", "5\n Quit \n"), "Goodbye");
}

#[test]
fn stray_bytes_cost_no_turn_and_are_not_echoed() {
    let output = play("", b"\xfe\xfe\x00\x1b[2J\n1\n4\n2\n5\n3\n".as_slice());
    assert_holds(&output, "X wins");
    assert!(!output.contains('\x1b'));
}

#[test]
fn a_line_may_fill_four_kibibytes_and_no_more() {
    for (length, refusals) in [(4096, 0), (4097, 1), (4098, 1), (4099, 1)] {
        for end in ["\n", "\r\n"] {
            let output = play("", format!("{:>length$}{end}quit\n", 5));
            assert_eq!(output.matches("too long").count(), refusals);
        }
    }
}

#[test]
fn a_hundred_megabyte_line_costs_no_turn_and_little_memory() {
    let home = Home::new();
    let mut child = home.game("").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    (0..100).for_each(|_| input.write_all(&vec![b'5'; 1_000_000]).unwrap());
    if cfg!(target_os = "linux") {
        assert!(status_field(format!("/proc/{}", child.id()), "VmHWM").unwrap() < 40_000);
    }
    input.write_all(b"\n1\n4\n2\n5\n3\n").unwrap();
    assert_holds(&String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap(), "X wins");
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Home::new().game("").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn names_and_looks_reach_line_mode() {
    assert_holds(&play("-x HUMAN:Zoë", "quit"), "Zoë (X), choose a cell (1-9)");
    assert_holds(&play("-x human:Zoë --ascii", "quit"), "Zoe (X)");
    assert_holds(&play("--numpad", "7\nquit"), " X | 8 | 9");
    assert_holds(&play("--color always", "1\n2\nquit"), "\x1b[31mX\x1b[0m | \x1b[36mO\x1b[0m");
}

#[test]
fn wrong_usage_exits_with_two() {
    assert_holds(&Home::new().run("-x hooman", "").code(2).err(), "no such player");
}
