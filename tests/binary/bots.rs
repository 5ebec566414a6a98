//! Outside programs, sound and broken. They are shell scripts, so that these tests need only Rust.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::Value;

use crate::support::pty::Terminal;
use crate::support::{BINARY, Home, Printed, assert_holds};

/// A CodinGame bot that does `action` each turn, with the last legal move in `$r` and `$c`.
pub fn each_turn(action: &str) -> String {
    format!(
        "while read _; do read n; while [ $n -gt 0 ]; do read r c; n=$((n-1)); done; {action}; done"
    )
}

pub fn with_bot(home: Home, name: &str, script: &str) -> Home {
    // Each run notes its process, and any child that the script adds to the list.
    let home = home.with(&format!("{name}.sh"), format!("#!/bin/sh\necho $$ >>pids\n{script}\n"));
    // Through `cp`: a file that this process has open for writing as another thread forks can't be run.
    assert!(home.program("cp").args([&format!("{name}.sh"), name]).status().unwrap().success());
    fs::set_permissions(home.file(name), fs::Permissions::from_mode(0o755)).unwrap();
    home
}

pub fn bot(script: &str) -> Home {
    with_bot(Home::new(), "bot", script)
}

#[track_caller]
fn assert_none_left(home: &Home) {
    let is_running = |pid: &&str| {
        let is_zombie =
            fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.contains(") Z"));
        test_kill_process(Pid::from_raw(pid.parse().unwrap()).unwrap()).is_ok() && !is_zombie
    };
    let pids = home.read("pids");
    let gone = (0..500).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        !pids.lines().any(|pid| is_running(&pid))
    });
    assert!(gone && !pids.is_empty());
}

pub fn forfeits(standings: &Value) -> u64 {
    standings["standings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row["forfeits"].as_u64().unwrap())
        .sum()
}

#[test]
fn check_bot_names_each_fault_and_its_likely_cause() {
    let swapped = "while read _; do read n; read r c; while [ $n -gt 1 ]; do read _; n=$((n-1)); done; echo $c $r; done";
    for (script, words) in [
        (each_turn("echo thinking; echo $r $c"), ["\"thinking\"", "debug text on stdout"]),
        (each_turn("echo $((r+1)) $((c+1))"), ["\"3 3\"", "counting from 1"]),
        (swapped.to_owned(), ["is taken", "row and column swapped"]),
        ("cat".to_owned(), ["had just read", "debug text"]),
        (each_turn("echo 4 4"), ["off the board", "wrong variant"]),
        (
            each_turn("echo $r $c") + " | cat >held; cat held",
            ["no move within", "never flushed: the answer came"],
        ),
        (each_turn("echo $r $c; echo oops >&2; exit 3"), ["exit status: 3", "oops"]),
        (each_turn("echo $r $c; exit"), ["ended", "must loop"]),
        ("yes | tr -d '\\n'".to_owned(), ["over 4 KiB", "debug text"]),
        ("echo no idea >&2; cat >/dev/null; yes EOF >&2".to_owned(), ["no move within", "no idea"]),
        (
            "yes ''".to_owned(),
            [
                "no move within",
                if cfg!(target_os = "linux") { "too slow, or stuck" } else { "far too slow" },
            ],
        ),
    ] {
        let home = bot(&script);
        let report =
            home.run("check-bot ./bot --start-time 300ms --move-time 300ms", "").code(1).out();
        for words in words {
            assert_holds(&report, words);
        }
        assert_none_left(&home);
    }
    let home = with_bot(Home::new(), "mute", "cat >/dev/null").with("plain", "#!/bin/sh\n");
    for (player, words) in [
        ("./plain", "no run bit"),
        ("./missing", "doesn't exist"),
        ("st3p:./mute", "st3p greeting"),
    ] {
        assert_holds(
            &home.run(&format!("check-bot {player} --start-time 100ms"), "").code(1).out(),
            words,
        );
    }
}

#[test]
fn a_line_from_a_bot_may_fill_four_kibibytes_and_no_more() {
    for (padding, status) in [(4092, 0), (4093, 1)] {
        bot(&each_turn(&format!("printf '%s %s %0{padding}d\\r\\n' $r $c 0")))
            .run("check-bot ./bot", "")
            .code(status);
    }
}

#[test]
fn our_own_players_are_served_over_both_protocols() {
    let home = Home::new();
    for (variant, st3p) in
        [("classic", true), ("7x4k4", true), ("ultimate-majority", false), ("misere", false)]
    {
        let engine = if st3p {
            format!("\"st3p:'{BINARY}' bot hard --protocol st3p\"")
        } else {
            String::new()
        };
        let entries = format!("easy \"cmd:'{BINARY}' bot medium --variant {variant}\" {engine}");
        assert_eq!(
            forfeits(&home.json(&format!(
                "tournament {entries} --variant {variant} --games 2 --random-opening 3"
            ))),
            0
        );
    }
    let talk =
        "st3p version 2\r\nidentify\nnonsense\nMOVE xx_/oo_/3_ X time ms:100\nquit\nidentify\n";
    let answers = home.run("bot best --protocol st3p", talk).success().out();
    assert!(
        answers.starts_with("st3p version 2 ok\nidentify name")
            && answers.ends_with("identify ok\nbest c1\n")
    );
    assert_holds(&home.run("bot best", "4 4\n").code(1).err(), "--variant");
    home.run("tournament easy st3p:./engine --variant ultimate", "").code(2);
}

#[test]
fn no_bot_stops_a_tournament_or_outlives_it() {
    // Only on Linux can a child that leaves the group be found.
    let detach = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let stubborn =
        format!("trap '' TERM; sleep 999 & echo $! >>pids; {detach} sleep 999 & echo $! >>pids;");
    let bots = [
        ("wrapped", format!("{stubborn} sh -c '{}'", each_turn("echo $r $c"))),
        ("noisy", each_turn("yes private | head -c 300000 >&2; echo 9 9")),
        ("silent", format!("{stubborn} wait")),
        ("quitter", format!("{stubborn} {}", each_turn("echo $r $c; exit 1"))),
    ];
    let home = bots.iter().fold(Home::new(), |home, (name, script)| with_bot(home, name, script));
    let entries = "easy ./wrapped ./noisy ./silent ./quitter ../../up=./missing Nobody=./missing";
    let standings = home.json(&format!(
        "tournament {entries} --games 2 --start-time 300ms --pgn all.pgn --log log"
    ));
    for row in standings["standings"].as_array().unwrap() {
        let sound = ["easy", "./wrapped"].contains(&row["name"].as_str().unwrap());
        assert_eq!(row["forfeits"] == 0, sound, "{row}");
    }
    assert_eq!(standings["standings"][6]["forfeits"], 12);
    assert_none_left(&home);
    for words in [
        "[Termination \"illegal move\"]",
        "[Termination \"timeout\"]",
        "[Termination \"crash\"]",
        "./missing doesn't exist",
    ] {
        assert_holds(&home.read("all.pgn"), words);
    }

    let report = home.read("log/noisy/report.txt");
    let transcript = home.read(&format!(
        "log/noisy/{}",
        report.split("Transcript: ").nth(1).unwrap().lines().next().unwrap()
    ));
    assert!(
        transcript.contains("got   9 9")
            && transcript.contains("private")
            && transcript.len() < 100_000
    );
    assert!(
        !home.read("all.pgn").contains("private")
            && !home.read("log/easy/report.txt").contains("private")
    );
    assert_holds(&home.read("log/silent/report.txt"), "failed its trial twice");
}

#[test]
fn a_bot_that_never_reads_cannot_block_the_referee() {
    let home =
        bot("for r in $(seq 0 14); do for c in $(seq 0 14); do echo $r $c; done; done; sleep 999");
    home.run("check-bot ./bot --variant 15x15k15", "").code(1);
    assert_none_left(&home);
}

#[test]
#[cfg(target_os = "linux")]
fn a_crowded_machine_causes_no_timeout() {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let (_, cores) = status.split_once("Cpus_allowed_list:").unwrap();
    let core = cores.trim().split([',', '-', '\n']).next().unwrap();
    // The bot gives way to two busy processes on its core.
    // It answers once it has waited for that core for a second, which is twice its time.
    let home = bot(&format!(
        "while read _ waited _ </proc/$$/schedstat && [ $waited -lt 1000000000 ]; do :; done; {}",
        each_turn("echo $r $c")
    ));
    let spin = || {
        let until_orphaned = "while kill -0 $PPID; do :; done";
        home.program("taskset").args(["-c", core, "sh", "-c", until_orphaned]).spawn().unwrap()
    };
    let crowd = [spin(), spin()];
    let player = format!("'cmd:taskset -c {core} nice -n 12 ./bot'");
    let run =
        home.run(&format!("tournament easy {player} --games 1 --start-time 500ms --json"), "");
    for mut process in crowd {
        process.kill().unwrap();
        process.wait().unwrap();
    }
    assert_eq!(forfeits(&serde_json::from_str(&run.success().out()).unwrap()), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn many_more_jobs_than_cores_cause_no_forfeit() {
    let home = bot(&format!(
        "i=0; while [ $i -lt 30000 ]; do i=$((i+1)); done; {}",
        each_turn("echo $r $c")
    ));
    assert_eq!(
        forfeits(&home.json("tournament easy ./bot --games 40 --jobs 40 --start-time 500ms")),
        0
    );
}

#[test]
fn few_open_files_cause_no_forfeit_and_the_shells_own_children_are_left_alone() {
    let home = bot(&each_turn("sleep 0.05; echo $r $c"));
    let script = "ulimit -n 64; sleep 999 >/dev/null 2>&1 & echo $! >own; exec \"$GAME\" tournament ./bot ./bot --games 16 --jobs 16 --json";
    let output = home.program("sh").args(["-c", script]).output().unwrap();
    let own = Pid::from_raw(home.read("own").trim().parse().unwrap()).unwrap();
    let stat =
        fs::read_to_string(format!("/proc/{}/stat", own.as_raw_nonzero())).unwrap_or_default();
    assert!(kill_process(own, Signal::KILL).is_ok() && !stat.contains(") Z"));
    assert_eq!(forfeits(&serde_json::from_slice(&output.stdout).unwrap()), 0);
}

#[test]
fn too_few_open_files_are_an_error_and_nobodys_forfeit() {
    let home = bot(&each_turn("echo $r $c"));
    let mostly_taken = "ulimit -n 16; exec 3<. 4<. 5<. 6<. 7<. 8<. 9<.";
    for (limit, words) in
        [("ulimit -n 12", "raise the limit"), (mostly_taken, "no room to start ./bot")]
    {
        for args in
            ["tournament ./bot ./bot --pgn all.pgn", "tournament easy ./bot", "check-bot ./bot"]
        {
            let mut command = home.program("sh");
            command.args(["-c", &format!("{limit}; exec \"$GAME\" {args}")]);
            let error = assert_cmd::Command::from_std(command).assert().code(1).stdout("").err();
            assert_holds(&error, words);
            assert!(!error.contains("forfeit"));
        }
    }
    assert_eq!(home.read("all.pgn"), "");
}

#[test]
fn a_program_that_finds_no_room_loses_no_game_in_play_or_training() {
    let home = bot(&each_turn("echo $r $c"));
    for args in ["-x ./bot -o easy", "train menace --against ./bot"] {
        let script =
            format!("ulimit -n 16; exec 3<. 4<. 5<. 6<. 7<. 8<. 9<.; exec \"$GAME\" {args}");
        let mut command = assert_cmd::Command::from_std(home.program("sh"));
        let stopped = command.args(["-c", &script]).assert().code(1);
        assert!(stopped.err().starts_with("tictactoe: this computer has no room to start ./bot"));
        assert!(!stopped.out().contains("forfeit"));
    }
    assert_eq!(home.json("stats")["games"], 0);
}

#[test]
fn games_that_find_no_room_at_once_are_played_fewer_at_a_time() {
    let home = bot(&each_turn("sleep 0.2; echo $r $c"));
    // There is room for one game's programs, and the limit promises room for two.
    let taken = Vec::from_iter((3..17).map(|file| format!("{file}<."))).join(" ");
    let script = format!(
        "ulimit -n 32; exec {taken}; exec \"$GAME\" tournament ./bot ./bot --games 2 --jobs 2 --json"
    );
    let output = home.program("bash").args(["-c", &script]).output().unwrap();
    let standings: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(forfeits(&standings), 0);
    assert_eq!(standings["standings"][0]["points"], 1.0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_small_address_space_makes_for_fewer_games_at_a_time() {
    let home = bot(&each_turn("echo $r $c"));
    for limit in [40_000, 50_000, 160_000, 300_000] {
        for args in ["easy hard --games 2000", "./bot ./bot --games 16"] {
            let script =
                format!("ulimit -v {limit}; exec \"$GAME\" tournament {args} --jobs 16 --json");
            let mut command = assert_cmd::Command::from_std(home.program("sh"));
            let standings = command.args(["-c", &script]).assert().success().out();
            assert_eq!(forfeits(&serde_json::from_str(&standings).unwrap()), 0);
        }
    }
}

#[test]
fn a_resumed_report_tells_what_the_record_holds() {
    let home = bot(&each_turn("echo $r $c; exit"));
    let tournament =
        "tournament easy ./bot --games 4 --random-opening 2 --pgn all.pgn --log log --resume";
    home.json(tournament);
    let report = home.read("log/bot/report.txt");
    fs::remove_file(home.file("pids")).unwrap();
    home.run(tournament, "").success().stderr("");
    assert!(!home.file("pids").exists());
    assert_eq!(home.read("log/bot/report.txt"), report);
}

#[test]
fn ctrl_c_leaves_no_bot_and_records_no_false_forfeit() {
    let home = bot(&format!(
        "sleep 999 & echo $! >>pids; {}",
        each_turn("[ -e tried ] && touch stuck && wait; touch tried; echo $r $c")
    ));
    let mut terminal = Terminal::open(
        &home.game("tournament easy ./bot --move-time 1h --start-time 1h --pgn all.pgn"),
    );
    assert_eq!(
        terminal.until("a game", |_| home.file("stuck").exists()).send("\x03").exit_status(),
        130
    );
    assert_none_left(&home);
    assert_eq!(home.read("all.pgn"), "");
}

#[test]
fn a_program_plays_in_both_front_ends_and_is_not_asked_after_the_end() {
    let home = bot(&each_turn("echo asked >>turns; echo $r $c"));
    let output = home.run("-x ./bot", "8\nundo\n5\n3\n1\n").success().out();
    assert_holds(&output, "no undo against this program");
    assert_holds(&output, "Draw!");
    assert_eq!(home.read("turns").lines().count(), 5);

    let mut terminal = Terminal::open(&home.game("-o ./bot"));
    assert_eq!(
        terminal
            .shows("X to move")
            .send("1")
            .until("its move", |_| home.read("saved.json").contains("a1 c3"))
            .send("q")
            .exit_status(),
        0
    );
    assert_none_left(&home);
    Terminal::open(&home.game("-x ./missing")).shows("O wins").shows("X forfeits");
    assert_holds(&home.run("-x ./missing", "").success().out(), "doesn't exist");
    Terminal::open(&home.game("replay")).shows("O wins");
}

#[test]
fn a_saved_game_never_runs_a_program_that_is_not_named_again() {
    let home = with_bot(
        bot(&each_turn("echo $r $c")),
        "engine",
        &format!("exec '{BINARY}' bot best --protocol st3p"),
    );
    home.run("-o st3p:./engine", "1\nquit\n").success();
    fs::remove_file(home.file("pids")).unwrap();
    assert_holds(&home.run("--resume", "2\n").code(2).err(), "name it again");
    assert!(!home.file("pids").exists());
    assert_holds(
        &home.run("--resume -o st3p:./engine", "2\nquit\n").success().out(),
        "plays upper right",
    );

    home.run("-o ./bot", "1\nquit\n").success();
    let home = with_bot(home, "bot", &each_turn("echo 1 1"));
    assert_holds(&home.run("--resume -o ./bot", "2\n").success().out(), "offered only c3");
}
