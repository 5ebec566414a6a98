//! The options of play, from flags and from `config.toml`. One parser reads both.

use std::env;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use clap::{Arg, ArgAction, ColorChoice, CommandFactory, FromArgMatches, Parser};

use crate::game::{ByMark, Seed, Variant};
use crate::host::platform;
use crate::host::program::{Limits, Sandboxing, Times};
use crate::host::store::{
    BACKSLASH, Trouble, has_lost_a_backslash, parse_toml, read_text, toml_mistake,
};
use crate::tournament::Entry;
use crate::words::{
    Charset, FILE_LIMIT, Language, Look, Numbering, Theme, fit, nearest, parse_time,
};

/// The options that the file can't set.
const FOR_ONE_RUN: [&str; 2] = ["game", "trust"];
const MOST_WARNINGS: usize = 20;

#[derive(Clone, Debug, Default, Parser)]
pub struct Settings {
    /// Who plays X, and goes first: human, human:NAME, random, easy, medium, hard, best, menace, prover, or a program: its folder or file, Ada=./bot, "cmd:python3 bot.py", st3p:./engine
    #[arg(short = 'x', long, value_name = "PLAYER")]
    pub player_x: Option<String>,
    /// Who plays O
    #[arg(short = 'o', long, value_name = "PLAYER")]
    pub player_o: Option<String>,
    /// The game: classic, misere, gomoku, ultimate, ultimate-majority, or a size such as 7x6k4
    #[arg(long, value_name = "V")]
    pub variant: Option<Variant>,
    /// Play a match of at most N games, swapping sides after each
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroU32>)]
    pub best_of: Option<NonZeroU32>,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    /// Continue the latest unfinished game
    #[arg(long, switch = ())]
    pub resume: Option<bool>,
    /// With --resume, which unfinished game, as replay --list numbers them
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroUsize>)]
    pub game: Option<NonZeroUsize>,
    /// Write no files
    #[arg(long, switch = ())]
    pub no_save: Option<bool>,
    /// Play line by line, for pipes
    #[arg(long, switch = ())]
    plain: Option<bool>,
    /// Play line by line, with sentences in place of grids, for screen readers
    #[arg(long, switch = (), global = true, help_heading = "Look")]
    describe: Option<bool>,
    #[arg(long, value_name = "CODE", help = about_languages(), global = true, help_heading = "Look")]
    pub lang: Option<Language>,
    /// Draw with ASCII characters only
    #[arg(long, switch = (), global = true, help_heading = "Look")]
    ascii: Option<bool>,
    /// Number the cells as on a number pad, with 7 8 9 on top
    #[arg(long, switch = ())]
    numpad: Option<bool>,
    /// Leave the mouse to the terminal
    #[arg(long, switch = ())]
    no_mouse: Option<bool>,
    /// When to use colour; auto, the default, heeds NO_COLOR, CLICOLOR and CLICOLOR_FORCE
    #[arg(long, value_name = "WHEN", ignore_case = true, global = true, help_heading = "Look")]
    pub color: Option<ColorChoice>,
    /// The full screen's colours: the terminal's own, or a dark or light look that is the same anywhere [default: dark, with 256 colours]
    #[arg(long, ignore_case = true, global = true, help_heading = "Look")]
    pub theme: Option<Theme>,
    /// A tournament's roster, whose names then stand for players in -x and -o
    #[arg(long, value_name = "FILE", value_parser = super::path(), help_heading = "Programs")]
    pub roster: Option<PathBuf>,
    /// A program's time for a move [default: 1s]
    #[arg(long, value_name = "T", value_parser = parse_time, help_heading = "Programs")]
    move_time: Option<Duration>,
    /// Its time for its first answer, starting up included [default: 5s]
    #[arg(long, value_name = "T", value_parser = parse_time, help_heading = "Programs")]
    start_time: Option<Duration>,
    /// Use no sandbox: a bot's folder runs with your own rights
    #[arg(long, switch = (), help_heading = "Programs")]
    trust: Option<bool>,
}

pub trait Switch {
    /// A flag that also takes `=false`, so that it can overrule the file.
    fn switch(self, _: ()) -> Self;
}

impl Switch for Arg {
    fn switch(self, (): ()) -> Self {
        self.action(ArgAction::Set)
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true")
            .value_parser(clap::builder::BoolishValueParser::new())
            .value_name("false")
            .hide_possible_values(true)
    }
}

impl Settings {
    /// The file's settings, and a warning for all that is wrong with it. The game starts regardless.
    pub fn load(path: &Path) -> (Self, Vec<String>) {
        let mut settings = Self::default();
        let mut troubles = Vec::new();
        match read_text(path, FILE_LIMIT) {
            Ok(text) => troubles = settings.set_all(&text),
            Err(error) if error.is_missing() => {}
            Err(error) => {
                troubles.push(error.trouble.to_string());
                if let Trouble::NotUtf8 { legible } = &error.trouble {
                    troubles.extend(settings.set_all(legible));
                }
            }
        }
        let warnings = troubles.iter().take(MOST_WARNINGS);
        (settings, warnings.map(|trouble| format!("{}: {trouble}", path.display())).collect())
    }

    fn set_all(&mut self, text: &str) -> Vec<String> {
        let mut troubles = match parse_toml::<toml::Table>(text) {
            Ok(table) if !table.values().any(toml::Value::is_table) => self.set_table(&table),
            whole => {
                let of_lines = self.set_line_by_line(text);
                if of_lines.is_empty() { Vec::from_iter(whole.err()) } else { of_lines }
            }
        };
        if self.no_save.is_none() && text.lines().any(tries_to_set_no_save) {
            self.no_save = Some(true);
            troubles.insert(0, "to be safe, nothing is saved until no-save is mended".to_owned());
        }
        // With a roster, any name may be a player.
        for (key, player) in [("player-x", &mut self.player_x), ("player-o", &mut self.player_o)] {
            if let Some(text) = player
                && let Err(why) = text.parse::<Entry>()
                && self.roster.is_none()
            {
                troubles.push(format!("{key} can't be \"{}\": {why}", fit(text, 40)));
                *player = None;
            }
        }
        troubles
    }

    fn set_table(&mut self, table: &toml::Table) -> Vec<String> {
        table.iter().filter_map(|(key, value)| self.set(key, value).err()).collect()
    }

    /// So that one bad line doesn't cost the others.
    fn set_line_by_line(&mut self, text: &str) -> Vec<String> {
        let mut troubles = Vec::new();
        for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
            let whys = match toml::from_str(line) {
                Ok(table) => self.set_table(&table),
                Err(error) => vec![toml_mistake(line, &error)],
            };
            for why in whys {
                troubles
                    .push(format!("line {number}, {}, is skipped: {why}", fit(line.trim(), 40)));
            }
        }
        troubles
    }

    fn set(&mut self, key: &str, value: &toml::Value) -> Result<(), String> {
        let name = fit(&key.trim().to_lowercase().replace(['_', ' '], "-"), 40);
        let command = Self::command();
        let options = || command.get_arguments().filter_map(Arg::get_long);
        let known = || options().filter(|option| !FOR_ONE_RUN.contains(option));
        if !known().any(|known| known == name) {
            let nearest = nearest(&name, known(), usize::MAX).unwrap_or_default();
            return Err(format!("no setting is called {name}; the nearest is {nearest}"));
        }
        let value = match value {
            toml::Value::String(text) if text.contains(char::REPLACEMENT_CHARACTER) => {
                return Err(format!("{name} has a letter that can't be read, so it is not used"));
            }
            toml::Value::String(text) if has_lost_a_backslash(text) && name == "roster" => {
                return Err(format!("{name}: {BACKSLASH}"));
            }
            toml::Value::String(text) => text.trim().to_owned(),
            toml::Value::Integer(number) => number.to_string(),
            toml::Value::Boolean(switch) => switch.to_string(),
            other => return Err(format!("{name} can't be a {}", other.type_str())),
        };
        let matches = command.try_get_matches_from(["", &format!("--{name}={value}")]);
        matches.and_then(|matches| self.update_from_arg_matches(&matches)).map_err(|error| {
            let cause = std::error::Error::source(&error).map(|cause| format!(": {cause}"));
            format!("{name} can't be \"{}\"{}", fit(&value, 40), cause.unwrap_or_default())
        })
    }

    /// As they were written.
    pub fn players(&self) -> ByMark<Option<&str>> {
        ByMark::new(self.player_x.as_deref(), self.player_o.as_deref())
    }

    pub fn limits(&self) -> Limits {
        let times = Times::or_usual(self.move_time, self.start_time);
        let sandboxing =
            if self.trust == Some(true) { Sandboxing::Off } else { Sandboxing::Submissions };
        Limits { times, sandboxing, ..Limits::default() }
    }

    /// Whether they say who plays or what, so that the menu's last choice is not wanted.
    pub fn give_a_setup(&self) -> bool {
        self.player_x.is_some()
            || self.player_o.is_some()
            || self.variant.is_some()
            || self.best_of.is_some()
            || self.resume == Some(true)
    }

    /// `plain` is a command's own flag, which wins.
    pub fn is_full_screen(&self, plain: Option<bool>) -> bool {
        has_full_screen() && plain.or(self.plain) != Some(true) && self.describe != Some(true)
    }

    fn charset(&self) -> Charset {
        // Whoever asks for Chinese has a terminal that shows it, whatever the locale says.
        let needs_unicode = || self.lang.is_some_and(|language| !language.has_latin_letters());
        if self.ascii.unwrap_or_else(|| !platform::locale_is_utf8() && !needs_unicode()) {
            Charset::Ascii
        } else if env::var("TERM").is_ok_and(|term| term.starts_with("linux")) {
            Charset::Console
        } else {
            Charset::Unicode
        }
    }

    pub fn look(&self) -> Look {
        Look {
            colour: match self.color.unwrap_or_default() {
                ColorChoice::Auto => wants_colour(),
                choice => choice == ColorChoice::Always,
            },
            theme: self.theme.unwrap_or_default(),
            charset: self.charset(),
            numbering: if self.numpad == Some(true) {
                Numbering::Numpad
            } else {
                Numbering::Reading
            },
            mouse: self.no_mouse != Some(true),
            describes: self.describe == Some(true),
            ..Look::default()
        }
    }
}

fn about_languages() -> String {
    let codes = Vec::from_iter(Language::all().map(|language| language.to_string())).join(", ");
    format!("The language: {codes} [default: the system's on a terminal, and en on a pipe]")
}

/// Whether a line, however it is mistyped, asks for no files to be written.
fn tries_to_set_no_save(line: &str) -> bool {
    let setting = line.split('#').next().unwrap_or_default().to_lowercase();
    let letters: String = setting.chars().filter(|c| c.is_alphanumeric()).collect();
    let key = setting.split(['=', ':']).next().unwrap_or_default().trim();
    let is_meant = letters.starts_with("nosave") || nearest(key, ["no-save"], 2).is_some();
    is_meant && !["false", "no", "off", "0"].iter().any(|value| letters.ends_with(value))
}

/// A seed that is short enough to type again.
pub fn fresh_seed() -> Seed {
    Seed(RandomState::new().hash_one(()) >> 32)
}

pub fn positive<T: FromStr>(text: &str) -> Result<T, &'static str> {
    text.trim().parse().or(Err("it must be a whole number, at least 1 and not too large"))
}

/// Whether a person is at both ends.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn has_full_screen() -> bool {
    is_interactive() && !is_dumb()
}

/// As no-color.org and the CLICOLOR convention have it.
fn wants_colour() -> bool {
    let [no_color, force, allow] = ["NO_COLOR", "CLICOLOR_FORCE", "CLICOLOR"]
        .map(|name| env::var_os(name).unwrap_or_default());
    let is_forced = !force.is_empty() && force != "0";
    let is_possible = allow != "0" && io::stdout().is_terminal() && !is_dumb();
    no_color.is_empty() && (is_forced || is_possible)
}

fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}
