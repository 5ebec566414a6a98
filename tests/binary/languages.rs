//! Which language is spoken, and where.

#[cfg(unix)]
use crate::support::pty::Terminal;
use crate::support::{Home, Printed, assert_holds};

#[test]
fn a_game_is_played_in_each_language_in_its_words_or_in_english() {
    for (code, lines, result) in [
        (
            "es",
            "arriba a la izquierda|centro|Deshacer|centre|ARRIBA|seis|arriba derecha",
            "¡Gana X!",
        ),
        ("fr", "en haut a gauche|au centre|annuler|centre|en haut|six|en haut à droite", "X gagne"),
        ("de", "oben links|Mitte|zuruck|centre|oben|sechs|oben rechts", "X gewinnt!"),
        (
            "pt-BR",
            "em cima à esquerda|meio|undo|centre|em cima|seis|em cima a direita",
            "X ganhou!",
        ),
        ("zh", "左上角|中心|悔棋|centre|上边|六|右上", "X赢了！"),
    ] {
        let output =
            Home::new().run(&format!("--lang {code}"), lines.replace('|', "\n")).success().out();
        assert_holds(output.lines().last().unwrap(), result);
    }
    assert_holds(&Home::new().run("--lang xx", "").code(2).err(), "de, en, es, ");
}

#[test]
fn a_pipe_gets_english_unless_the_flag_is_given() {
    let home = Home::new().with("config.toml", "lang = 'es'");
    let output = home.game("stats").env("LANG", "de_DE.UTF-8").output().unwrap();
    assert_holds(&String::from_utf8(output.stdout).unwrap(), "No games yet");
    assert_holds(&home.run("stats --lang fr", "").success().out(), "Pas encore de partie");
}

#[test]
fn files_and_json_are_the_same_in_any_language() {
    let [english, chinese] = ["en", "zh"].map(|code| {
        let home = Home::new();
        let run = |args: &str, input: &str| {
            home.run(&format!("{args} --lang {code}"), input).success().out()
        };
        run("-x menace -o easy --seed 1", "");
        run("-o hard --seed 1", "5\nquit");
        let commands = [
            "stats",
            "replay",
            "replay --list",
            "puzzles --seed 1",
            "tournament easy hard --seed 1",
        ];
        let printed = commands.map(|args| run(&format!("{args} --json"), ""));
        (printed, ["games.pgn", "saved.json", "menace.json"].map(|name| home.read(name)))
    });
    assert_eq!(english, chinese);
}

#[test]
fn the_kit_and_the_worksheet_are_in_the_language() {
    let home = Home::new();
    home.run("kit kit.html a1 b1 a2 a3 --lang de", "").success();
    assert_holds(&home.read("kit.html"), "<html lang=\"de\">");
    assert_holds(&home.read("kit.html"), "Ab 8 Jahren");
    insta::assert_snapshot!(home.run("tree --plain --lang zh", "").success().out());
}

#[test]
fn chinese_is_never_spelt_in_ascii() {
    let home = Home::new();
    let refused = home.run("stats --lang zh --ascii", "").success();
    assert_holds(&refused.out(), "No games yet");
    assert_holds(&refused.err(), "needs a terminal with Unicode");
    let output = home.game("stats --lang zh").env("LANG", "C").output().unwrap();
    assert_holds(&String::from_utf8(output.stdout).unwrap(), "还没有棋局");
    assert_holds(&home.run("--lang es --ascii", "quit").success().out(), "\nAdios!");
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_the_flags_language_or_the_files_or_the_menus_or_the_systems() {
    let home = Home::new();
    let open = |home: &Home, args| Terminal::open(home.game(args).env("LANG", "es_MX.UTF-8"));
    // A Mac has its language elsewhere.
    if cfg!(target_os = "linux") {
        open(&home, "").shows("Juega X");
    }
    let chosen =
        open(&home, "--lang es").shows("Juega X").send("n\x1b[D\x1b[A\x1b[Cq").exit_status();
    assert_eq!(chosen, 0);
    open(&home, "").shows("Nouveau jeu");
    open(&home, "--plain").shows("Bienvenue");
    let home = home.with("config.toml", "lang = 'de'");
    open(&home, "").shows("Neues Spiel");
    open(&home, "--lang en").shows("New game");
}

#[cfg(unix)]
#[test]
fn a_stored_language_opens_and_one_that_is_unknown_costs_nothing() {
    let choices = include_str!("../fixtures/choices-2-lang.json");
    let home = Home::new().with("choices.json", choices);
    Terminal::open(&home.game("")).shows("Vez de X").shows("Zoë");
    let home = home.with("choices.json", choices.replace("\"pt\"", "\"tlh\""));
    Terminal::open(&home.game("")).shows("Zoë");
}
