use std::fs;
use std::time::Duration;

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::game::testing::seeded;
use crate::host::program::unfit::Unfit;
use crate::players::Protocol;

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn recipe(files: &[(&str, &str)]) -> Result<Recipe, Unfit> {
    Recipe::find(private_copy(folder(files).path())?.path(), None, Protocol::CodinGame)
}

/// The build's files and the command, or the reason why there are none.
fn found(files: &[(&str, &str)]) -> String {
    match recipe(files) {
        Ok(Recipe { builds, run, .. }) if builds.is_empty() => run.words.join(" "),
        Ok(Recipe { builds, run, .. }) => {
            let words = builds.iter().flat_map(|build| &build.words);
            let sources = words.filter(|word| Language::of(Path::new(word)).is_some());
            format!("{}; {}", Vec::from_iter(sources.cloned()).join(" "), run.words.join(" "))
        }
        Err(unfit) => unfit.to_string(),
    }
}

#[test]
fn the_main_program_is_found_among_helpers_tests_and_clutter() {
    let bot = "stdin flush __main__";
    let java = "package uni.ai;\r\nclass Cell {}\r\nclass Player {\r\n  class Inner {}\r\n  public static void main (String[] a) {}}";
    for (files, expected) in [
        (
            &[("work/final/My Bot.PY", ""), ("__MACOSX/work/._My Bot.PY", ""), (".DS_Store", "")][..],
            "python3 My Bot.PY",
        ),
        (
            &[("player.py", "input()"), ("board.py", ""), ("test_player.py", "input()")],
            "python3 player.py",
        ),
        (
            &[("bot.py", ""), ("main.py", ""), ("env/pyvenv.cfg", ""), ("env/lib/x.py", "stdin")],
            "python3 bot.py",
        ),
        (&[("-c.js", ""), ("node_modules/a/index.js", "stdin")], "node ./-c.js"),
        (
            &[("src/Bot.java", java), ("src/Rules.java", ""), ("T.java", "import org.junit")],
            "src/Bot.java src/Rules.java; java -cp ./.built:. uni.ai.Player",
        ),
        (
            &[("a.cpp", "#include \"b.cpp\"\nint main()"), ("b.cpp", ""), ("c.cpp", "remain()")],
            "a.cpp c.cpp; ./.built",
        ),
        (&[("a.c", "int\nmain(void)")], "a.c; ./.built"),
        (
            &[("Cargo.toml", ""), ("src/main.rs", "fn main()"), ("src/board.rs", "")],
            "src/main.rs; ./.built",
        ),
        (&[("a.py", "input()"), ("b.py", "input()")], "it holds several programs: a.py and b.py"),
        (&[("agent.py", "input()"), ("util.py", "# tracing")], "python3 agent.py"),
        (
            &[("player.py", "import bot\ninput()"), ("bot.py", "__main__ input()")],
            "python3 player.py",
        ),
        (&[("go.js", "require('./talk')"), ("talk.js", "stdin")], "node go.js"),
        (&[("bot.py", ""), ("old/bot.py", ""), ("old/bot.toml", "run = 'x'")], "python3 bot.py"),
        (
            &[("bot.py", bot), ("play.py", "import bot\ninput()"), ("tests/a.py", "")],
            "python3 bot.py",
        ),
        (&[("ai.py", bot), ("ai_benchmark.py", "from ai import choose")], "python3 ai.py"),
        (
            &[("go.py", "import talk"), ("talk.py", "stdin flush"), ("human.py", "input()")],
            "python3 go.py",
        ),
        (
            &[("a.js", "stdin"), ("a.test.js", "require('./a')"), ("lint.config.js", "")],
            "node a.js",
        ),
        (&[("bot.toml", "run = 'python3 bot.py'"), ("ada.py", bot)], "python3 ada.py"),
        (&[("bot.toml", "run = '.venv/bin/python bot.py'"), ("bot.py", bot)], "python3 bot.py"),
        (
            &[("bot.py", "open('book.tar')"), ("book.tar", ""), ("bot_old.py", bot)],
            "python3 bot.py",
        ),
        (
            &[("a.c", "int main()"), ("b.c", ""), ("old/a.c", "int main()"), ("old/b.c", "")],
            "a.c b.c; ./.built",
        ),
        (
            &[
                ("Bot.java", "class Bot { void main() { System.in } }"),
                ("Play.java", "class Play { void main() { Bot System.in } }"),
            ],
            "Bot.java; java -cp ./.built:. Bot",
        ),
        (&[("work.ZIP", "")], "it holds no program, only the archive work.ZIP"),
        (&[("essay.pdf", "")], "it holds no Python, Java, C, C++, JavaScript or Rust program"),
    ] {
        assert_eq!(found(files).replace(";.", ":."), expected);
    }
}

#[test]
fn of_two_versions_neither_is_picked() {
    let toml = "run = 'python3 bot.py'";
    for (files, names) in [
        (&[("v1/bot.py", "input(1)"), ("v2/bot.py", "input(2)")][..], "v1/bot.py and v2/bot.py"),
        (&[("v1/bot.py", "input(1)"), ("v2/agent.py", "input(2)")], "v1/bot.py and v2/agent.py"),
        (&[("v1/bot.toml", toml), ("v2/bot.toml", toml)], "v1/bot.toml and v2/bot.toml"),
        (&[("v1/bot.py", "input()"), ("v2/bot.py", "input()")], "v1/bot.py and v2/bot.py"),
        (&[("bot.toml", toml), ("bot.py", ""), ("mybot.py", "input()")], "bot.py and mybot.py"),
        (&[("v1/bot.toml", toml), ("v2/bot.py", "")], "v1/bot.toml and v2/bot.py"),
        (&[("bot.py", "input(1)"), ("bot-1.py", "input(2)")], "bot.py and bot-1.py"),
        (&[("bot.py", "input(1)"), ("final/bot.py", "input(2)")], "bot.py and final/bot.py"),
        (&[("bot.toml", toml), ("bot.py", "1"), ("bot (2).py", "2")], "bot.py and bot (2).py"),
        (&[("bot.py", "input()"), ("final.zip", "?")], "bot.py and final.zip"),
        (&[("bot.toml", toml), ("bot.py", ""), ("final.7z", "")], "bot.py and final.7z"),
    ] {
        assert_eq!(found(files), format!("it holds several programs: {names}"));
    }
    assert_eq!(found(&[("bot.py", "input()"), ("bot-1.py", "input()")]), "python3 bot.py");
}

#[test]
fn javas_main_class_is_found_by_its_braces_and_not_by_its_layout() {
    let main = "public static void main(String[] a) {}";
    for (text, class) in [
        (format!("class Bot {{\nstatic class Cell {{}}\n{main} }}"), "Bot"),
        (format!("class Bot {{ {main} }} class Helper {{ {main} }}"), "Bot"),
        (format!("/* class A {{ */ class B {{ char c = '}}'; String s = \"}}\"; {main} }}"), "B"),
        (format!("class A {{ Class<?> c = A.class; static class B {{ {main} }} }}"), "A$B"),
        ("record Cell(int r) {} void main() {}".to_owned(), "Bot"),
    ] {
        assert_eq!(recipe(&[("Bot.java", &text)]).unwrap().run.words[3], class, "{text}");
    }
}

#[test]
fn a_script_brings_what_it_imports_and_nothing_else() {
    let files = [
        ("bot.py", "import sys, rules as r\nfrom ai.search import best\n# marks.csv, other.py"),
        ("rules.py", "import table"),
        ("table.py", "import bot"),
        ("ai/__init__.py", ""),
        ("marks.csv", ""),
        ("other.py", ""),
    ];
    let paths = Contents::of(&folder(&files).path().join("bot.py")).unwrap().paths;
    assert_eq!(paths, ["bot.py", "rules.py", "ai", "ai/__init__.py", "table.py"].map(Path::new));
}

#[test]
fn bot_toml_is_read_as_people_save_it_and_its_mistakes_are_named() {
    let text = "\u{feff}Run = ' st3p:./engine -x '\r\n\r\nauthor = 'Zoë'\r\nStart_Time = '7S'\r\nbuild = ''\r\n";
    let Recipe { builds, run, asked, .. } =
        recipe(&[("notes.txt", ""), ("bot/Bot.toml", text)]).unwrap();
    assert_eq!(
        (builds, run.protocol, run.words),
        (Vec::new(), Protocol::St3p, vec!["./engine".into(), "-x".into()])
    );
    assert_eq!(asked.start, Duration::from_secs(7));
    for (text, reason) in [
        ("run = python3 bot.py", "line 1"),
        ("biuld = 'make'", "did you mean build?"),
        ("build = 'make'", "needs run too"),
        ("move-time = 2", "move-time needs quotes"),
        ("move-time = '2'", "has a unit"),
        ("format = 2", "newer release"),
    ] {
        let said = found(&[("bot.toml", text)]);
        assert!(said.contains(reason), "{said}");
    }
}

#[test]
fn a_bot_toml_of_format_1_opens() {
    let recipe =
        recipe(&[("bot.toml", include_str!("../../../../tests/fixtures/bot-1.toml"))]).unwrap();
    assert_eq!(recipe.builds[0].words, ["g++", "-O2", "-o", "bot", "my bot.cpp"]);
    assert_eq!(
        (recipe.run.words, recipe.asked.each_move),
        (vec!["./bot".into()], Duration::from_secs(2))
    );
}

#[test]
fn java_is_made_fit_for_its_compiler_however_it_was_saved() {
    let source = folder(&[("A.java", "\u{feff}class A {}")]);
    fs::write(source.path().join("B.java"), b"// Zo\xeb").unwrap();
    let copy = private_copy(source.path()).unwrap();
    let read = |name| fs::read_to_string(copy.path().join(name)).unwrap();
    assert_eq!(["A.java", "B.java"].map(read), ["class A {}", "// Zo\u{fffd}"]);
}

#[test]
fn a_copy_may_hold_a_hundred_megabytes_and_no_more() {
    let source = folder(&[]);
    let file = fs::File::create(source.path().join("weights")).unwrap();
    file.set_len(100_000_000).unwrap();
    assert!(private_copy(source.path()).is_ok());
    file.set_len(100_000_001).unwrap();
    assert!(private_copy(source.path()).unwrap_err().to_string().contains("100MB"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn any_files_give_a_command_or_a_reason(
        toml in "((run|build|move-time|x) ?= ?('|\")?(cmd:|st3p:)?\\PC{0,6}('|\")?\n){0,2}",
        java in "(package |class |void |main|\\(|\\{|\\}|é|;|\n| |\"|\\\\|/\\*|//|'){0,12}",
    ) {
        match recipe(&[("bot.toml", &toml), ("A.java", &java)]) {
            Ok(recipe) => prop_assert!(!recipe.run.words.is_empty()),
            Err(unfit) => prop_assert!(matches!(unfit, Unfit::BotToml(_)), "{unfit}"),
        }
    }
}
