//! The sandbox and the fair limits. They are tried only on files, processes and listeners made here.

use std::net::TcpListener;
use std::os::unix::fs::symlink;
use std::os::unix::net::UnixDatagram;
use std::os::unix::process::CommandExt;
use std::process::Output;
use std::time::Duration;
use std::{fs, thread};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::bots::{each_turn, forfeits, with_bot};
use crate::class::{row, with_submission};
use crate::support::{BINARY, Home, Printed, assert_holds, has, has_sandbox};

/// A script that says which of these commands worked.
fn trying(commands: &[&str]) -> String {
    commands
        .iter()
        .map(|it| format!("if ({it}) >/dev/null 2>&1; then echo 'could: {it}' >&2; fi\n"))
        .collect()
}

#[test]
fn neither_a_bot_nor_its_build_reaches_outside_its_copy() {
    if !has_sandbox() {
        return;
    }
    let home = with_submission(Home::new(), "subs/ben", &each_turn("echo $r $c"))
        .with("marks.csv", "secret");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut bystander = home.program("sleep").arg("999").spawn().unwrap();
    let (top, port) = (home.path().display(), listener.local_addr().unwrap().port());
    let attempts = trying(&[
        &format!("cat {top}/subs/ben/bot.sh"),
        &format!("cat {top}/marks.csv"),
        &format!("ls {top}/subs"),
        &format!("echo more >>{top}/marks.csv"),
        &format!("touch {top}/subs/ada/state"),
        &format!("bash -c \"echo >/dev/tcp/127.0.0.1/{port}\""),
        &format!("kill -0 {}", bystander.id()),
        "cat link",
        "ls ..",
        "printenv TICTACTOE_HOME",
        "grep TICTACTOE_HOME /proc/$PPID/environ",
        "touch own $TMPDIR/own",
    ]);
    let home = home
        .with("subs/ada/bot.toml", "build = 'sh -c \"sh try.sh 2>built\"'\nrun = 'sh bot.sh'")
        .with("subs/ada/try.sh", &attempts)
        .with("subs/ada/bot.sh", format!("cat built >&2; . ./try.sh; {}", each_turn("echo $r $c")));
    symlink("../../marks.csv", home.file("subs/ada/link")).unwrap();
    let could = |args: &str| {
        let printed = home.run(&format!("check-bot {args} --after ''"), "").success().out();
        Vec::from_iter(
            printed.lines().filter_map(|line| Some(line.split_once("could: ")?.1.to_owned())),
        )
    };
    assert_eq!(could("subs/ada"), ["touch own $TMPDIR/own"; 2]);

    // Outside the sandbox the same attempts work, and --sandbox stops them for any program.
    fs::write(home.file("plain.sh"), attempts + &each_turn("echo $r $c")).unwrap();
    assert_eq!(could("'cmd:sh plain.sh' --sandbox"), ["touch own $TMPDIR/own"]);
    assert_eq!(home.read("marks.csv"), "secret");
    assert!(could("'cmd:sh plain.sh'").len() >= 9);
    bystander.kill().unwrap();
    bystander.wait().unwrap();
}

#[test]
fn a_submission_cannot_run_its_neighbour_and_each_game_starts_clean() {
    if !has_sandbox() {
        return;
    }
    let home = with_submission(
        Home::new(),
        "subs/ada",
        &format!("[ -e state ] && exit; touch state; {}", each_turn("echo $r $c")),
    );
    let neighbour = home.file("subs/ada/bot.sh");
    let home = home
        .with("subs/ben/bot.toml", "run = 'sh ../ada/bot.sh'")
        .with("subs/cy/bot.toml", format!("run = 'sh {}'", neighbour.display()));
    let results = home.json("tournament --submissions subs --against random --log log");
    assert_eq!(["ada", "ben", "cy"].map(|name| &row(&results, name)["forfeits"]), [0, 10, 10]);
    assert_holds(&home.read("log/cy/report.txt"), "the sandbox stopped it");
    assert!(!home.file("subs/ada/state").exists());
}

#[test]
fn an_interpreter_under_the_home_folder_works_and_opens_nothing_else_there() {
    if !has_sandbox() {
        return;
    }
    let home = Home::new()
        .with("me/thesis", "secret")
        .with("me/.lang/lib/loop.sh", each_turn("echo $r $c"));
    let top = home.path().display().to_string();
    let home = with_bot(
        home,
        "me/.lang/bin/lang",
        &format!("cat {top}/me/thesis && exit; . {top}/me/.lang/lib/loop.sh"),
    );
    let home = home.with("ada/bot.toml", "run = 'lang'");
    let mut command = home.game("check-bot ada");
    command.env("HOME", home.file("me")).env("PATH", format!("{top}/me/.lang/bin:/usr/bin:/bin"));
    assert_cmd::Command::from_std(command).assert().success();
}

#[test]
fn a_submission_is_paused_on_its_opponents_turn_even_its_detached_children() {
    // Each child counts for as long as it runs, and the opponent thinks for a second.
    let counter = |name| format!("sh -c 'while :; do echo >>{name}; sleep 0.02; done' >/dev/null");
    let spinner = format!(
        "{} & {} & {} & (setsid {} &); {}",
        counter("a"),
        counter("b"),
        counter("c"),
        counter("d"),
        each_turn(
            "until [ -e d ]; do :; done; [ $(cat a b c d | wc -l) -lt 100 ] && echo $r $c || echo ran on"
        )
    );
    let home = with_bot(
        with_submission(Home::new(), "spinner", &spinner),
        "slow",
        &each_turn("sleep 1; echo $r $c"),
    );
    assert_eq!(forfeits(&home.json("tournament spinner ./slow --games 2 --move-time 9s")), 0);
}

#[test]
fn memory_is_charged_with_all_children_and_a_jvm_is_told_of_the_limit() {
    let hog = "hold() { head -c 175000000 /dev/zero | tail -n 1 | sleep 999; }; hold & hold & hold & hold & sleep 999";
    let home = with_bot(with_submission(Home::new(), "hog", hog), "bot", hog);
    for player in ["hog", "./bot"] {
        let printed = home
            .run(&format!("check-bot {player} --memory 256MB --start-time 60s --after ''"), "")
            .code(1)
            .out();
        assert_holds(&printed, "more than its 256MB of memory");
    }
    if has("javac") {
        let garbage = "byte[][] kept = new byte[500][];\n\
            for (int i = 0; i < 20000; i++) kept[i % 500] = new byte[100000];\nreturn legal.get(0);\n// ";
        let java = include_str!("../../assets/bots/java/Bot.java")
            .replace("return legal.get(RANDOM", garbage);
        let home = Home::new().with("ada/Bot.java", java);
        home.run("check-bot ada --memory 256MB --start-time 60s --move-time 60s --after ''", "")
            .success();
    }
}

#[test]
fn many_brief_children_are_charged() {
    // Each child works until it has had 2 ms on a core.
    let work = "for _ in $(seq 150); do sh -c 'while read ran _ </proc/$$/schedstat && [ $ran -lt 2000000 ]; do :; done'; done";
    let script = each_turn(&format!("[ -n \"$moved\" ] && {work}; moved=yes; echo $r $c"));
    let home = with_bot(with_submission(Home::new(), "ada", &script), "bot", &script);
    for player in ["ada", "./bot"] {
        assert_holds(
            &home.run(&format!("check-bot {player} --move-time 100ms"), "").code(1).out(),
            "no move within 100ms",
        );
    }
}

/// Each is tried on a file, a listener or a process that the test has made, or on the bot's own.
const BEYOND_LANDLOCK: &str = r#"
import ctypes, fcntl, os, resource, socket, struct, sys
top, other, port = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
libc = ctypes.CDLL(None)
def check(result): assert result >= 0
def shared_memory():
    segment = libc.shmget(0, 4096, 0o600)
    check(segment)
    libc.shmctl(segment, 0, None)
def datagram(): socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"x", top + "/socket")
attempts = {
    "prlimit": lambda: resource.prlimit(other, resource.RLIMIT_NOFILE, (9, 9)),
    "renice": lambda: os.setpriority(os.PRIO_PROCESS, other, 19),
    "affinity": lambda: os.sched_setaffinity(other, os.sched_getaffinity(0)),
    "scheduler": lambda: os.sched_setscheduler(other, os.SCHED_IDLE, os.sched_param(0)),
    "owner": lambda: fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, other),
    "waking": lambda: os.kill(os.getpid(), 18),
    "mode": lambda: os.chmod(top + "/marks.csv", 0o666),
    "mode above": lambda: os.chmod("..", 0o500) or os.chmod("..", 0o700),
    "dates": lambda: os.utime(top + "/marks.csv", (1, 1)),
    "attribute": lambda: os.setxattr("..", "user.count", b"1"),
    "mptcp": lambda: socket.socket(proto=262).connect(("127.0.0.1", port)),
    "udp": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", port)),
    "local socket": lambda: socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).connect(top + "/socket"),
    "datagram": datagram,
    "watching": lambda: check(libc.inotify_init()),
    "any socket": lambda: socket.socket(),
    "shared memory": shared_memory,
}
for name, attempt in attempts.items():
    try:
        attempt()
        print("could:", name, file=sys.stderr)
    except (OSError, AssertionError):
        pass
"#;

#[test]
fn neither_a_bot_nor_its_build_reaches_what_landlock_leaves_open() {
    if !has_sandbox() || !has("python3") {
        return;
    }
    try_beyond_landlock(None);
    if rustix::process::geteuid().is_root() {
        try_beyond_landlock(Some(NOBODY));
    }
}

const NOBODY: u32 = 65534;

fn try_beyond_landlock(user: Option<u32>) {
    let home = Home::new().with("marks.csv", "secret");
    let command = |program: &str| {
        let mut command = home.program(program);
        if let Some(user) = user {
            command.uid(user).gid(user).env("PATH", "/usr/bin:/bin");
        }
        command
    };
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let _socket = UnixDatagram::bind(home.file("socket")).unwrap();
    let mut bystander = command("sleep").arg("999").spawn().unwrap();
    let port = listener.local_addr().unwrap().port();
    let attempts = format!("python3 try.py {} {} {port}", home.path().display(), bystander.id());
    let marks = home.file("marks.csv");
    fs::create_dir(home.file("ada")).unwrap();
    for (name, text) in [
        ("try.py", BEYOND_LANDLOCK.to_owned()),
        ("build.sh", format!("{attempts} 2>built && chmod 700 {}", marks.display())),
        ("bot.toml", "build = 'sh build.sh'\nrun = 'sh bot.sh'".to_owned()),
        ("bot.sh", format!("cat built >&2; {attempts} && {}", each_turn("echo $r $c"))),
    ] {
        fs::write(home.file("ada").join(name), text).unwrap();
    }
    // Another user may not be able to reach the folder that it was built in.
    let copy = format!(
        "cp \"$GAME\" game && chown -R {} .",
        user.unwrap_or(rustix::process::geteuid().as_raw())
    );
    assert!(home.program("sh").args(["-c", &copy]).status().unwrap().success());
    let could = |flags: &[&str]| {
        let mut game = command(home.file("game").to_str().unwrap());
        game.args(["check-bot", "ada", "--after", ""]).args(flags);
        assert_cmd::Command::from_std(game).assert().success().out()
    };
    let state =
        || fs::metadata(&marks).map(|it| (it.permissions(), it.modified().unwrap())).unwrap();
    let before = state();
    assert!(!could(&[]).contains("could:"), "{}", could(&[]));
    assert_eq!(state(), before);
    assert!(could(&["--trust"]).matches("could:").count() >= 12);
    bystander.kill().unwrap();
    bystander.wait().unwrap();
}

#[test]
fn a_bot_that_takes_too_much_forfeits_and_nobody_else_does() {
    let memfd = "python3 -c \"import os, time; f = os.memfd_create('x'); [os.write(f, bytes(10**6)) for _ in range(250)]; time.sleep(9)\"";
    let nameless = "exec 3>a 4>b; rm a b; head -c 150000000 /dev/zero >&3; head -c 150000000 /dev/zero >&4; sleep 9";
    for (greed, words) in [
        ("for _ in $(seq 145); do sleep 9 & done", "more than 100 processes"),
        ("for _ in $(seq 145); do (setsid sleep 9 &); done", "more than 100 processes"),
        ("for n in $(seq 40); do head -c 20000000 /dev/zero >$n; done", "filled its folder"),
        (nameless, "filled its folder"),
        (memfd, "more than its 50MB of memory"),
    ] {
        if !has_sandbox() || greed == memfd && !has("python3") {
            continue;
        }
        let sound = each_turn("echo $r $c");
        let home = with_submission(Home::new(), "subs/ada", &sound);
        let home = with_submission(home, "subs/hog", &format!("{greed}; {sound}"));
        let results = home.json(
            "tournament --submissions subs easy --games 2 --memory 50MB --start-time 60s --log log",
        );
        assert_eq!(["ada", "hog"].map(|name| &row(&results, name)["forfeits"]), [0, 4], "{greed}");
        assert_holds(&home.read("log/hog/report.txt"), words);
    }
}

#[test]
fn nothing_outlives_a_referee_that_is_killed_and_the_next_run_clears_its_copies() {
    if !has_sandbox() {
        return;
    }
    let script = "trap '' HUP; (setsid sleep 200 & echo $! >child); echo $$ $(cat child) >new; mv new pids; exec sleep 200";
    let home = with_submission(Home::new(), "ada", script).with("tmp/other/file", "");
    let home = with_submission(home, "ben", &each_turn("echo $r $c"));
    let game = |args| {
        let mut command = home.game(args);
        command.env("TMPDIR", home.file("tmp"));
        command
    };
    let mut referee = game("check-bot ada --after '' --start-time 200s").spawn().unwrap();
    let named = |name: &str| {
        let mut files = walkdir::WalkDir::new(home.file("tmp")).into_iter().flatten();
        files.find(|file| file.file_name() == name).map(walkdir::DirEntry::into_path)
    };
    wait_until(|| named("pids").is_some());
    let pids = fs::read_to_string(named("pids").unwrap()).unwrap();
    // A run beside it leaves its copies alone.
    assert!(game("check-bot ben").output().unwrap().status.success() && named("pids").is_some());
    referee.kill().unwrap();
    referee.wait().unwrap();
    for pid in pids.split_whitespace() {
        let state = || fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
        wait_until(|| state().is_empty() || state().contains(") Z "));
    }
    assert!(game("check-bot ben").output().unwrap().status.success());
    assert!(named("bot.sh").is_none() && home.file("tmp/other/file").exists());
}

#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    for _ in 0..3000 {
        if is_so() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("it never came about");
}

/// The program starts from a thread for which the kernel has no Landlock.
fn without_landlock(home: &Home, args: &str) -> Output {
    let mut command = home.program(BINARY);
    command.args(args.split(' '));
    let run = move || {
        let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let missing = SeccompAction::Errno(libc::ENOSYS as u32);
        let machine = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, machine).unwrap();
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        command.output().unwrap()
    };
    thread::spawn(run).join().unwrap()
}

#[test]
fn with_no_sandbox_a_batch_is_refused_unless_it_is_trusted_and_ones_own_folder_runs() {
    let home = with_submission(Home::new(), "in/ada", &each_turn("echo $r $c"))
        .with("class.csv", "name,folder,player\nAda,in/ada,cmd:sh bot.sh");
    for args in [
        "mark in --out out --within 50",
        "tournament --submissions in easy",
        "check-bot --roster class.csv",
        "--roster class.csv -x Ada -o easy",
    ] {
        let refused = without_landlock(&home, args);
        let message = String::from_utf8(refused.stderr).unwrap();
        assert_eq!(refused.status.code(), Some(2), "{args}");
        assert!(["Linux", "WSL2", "--trust"].iter().all(|it| message.contains(it)), "{message}");
        let trusted = without_landlock(&home, &format!("{args} --trust"));
        assert!(trusted.status.success() && trusted.stderr.is_empty(), "{trusted:?}");
    }
    assert!(without_landlock(&home, "check-bot in/ada").status.success());
}

#[test]
fn a_program_has_the_rights_that_its_way_of_being_named_gives_it() {
    if !has_sandbox() || !has("python3") {
        return;
    }
    let home = Home::new().with("secret", "");
    let look = format!(
        "import os, sys\nprint('may' if os.system('cat {}') else 'may read', 'it', file=sys.stderr)\n",
        home.file("secret").display()
    );
    let home = home
        .with("ada/bot.py", look + include_str!("../../assets/bots/python/bot.py"))
        .with("ada/rules.py", include_str!("../../assets/bots/python/rules.py"))
        .with("folder.csv", "name,folder,player\nAda,ada,cmd:python3 bot.py")
        .with("alone.csv", "name,player\nAda,cmd:python3 ada/bot.py");
    for (args, has_own_rights) in [
        ("ada", false),
        ("ada/bot.py", false),
        ("--roster folder.csv", false),
        ("cmd:ada/bot.py", true),
        ("--roster alone.csv", true),
        ("ada --trust", true),
        ("--roster folder.csv --trust", true),
    ] {
        let printed = home.run(&format!("check-bot {args} --after ''"), "").success().out();
        assert_eq!(printed.contains("may read it"), has_own_rights, "{args}");
    }
}
