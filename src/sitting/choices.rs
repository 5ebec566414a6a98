//! What was last chosen in the menu, and the names that have been typed there.

use std::error::Error as AnyError;
use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::Setup;
use crate::game::{ByMark, Mark};
use crate::players::Player;
use crate::words::{Language, Name, Theme};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// It never has a program, since a file must not run a command.
    pub setup: Setup,
    /// Unless none has been chosen.
    pub theme: Option<Theme>,
    pub language: Option<Language>,
    pub names: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    Setup(Box<Setup>),
    Theme(Theme),
    Language(Language),
    AddName(Name),
    CorrectName { wrong: Name, right: Name },
    RemoveName(Name),
}

/// The fields of `choices.json`.
#[derive(Serialize, Deserialize)]
pub struct ChoicesFile {
    format: u32,
    x: String,
    o: String,
    variant: String,
    best_of: Option<NonZeroU32>,
    theme: Option<Theme>,
    /// As text, since a later release may have more languages.
    #[serde(skip_serializing_if = "Option::is_none")]
    lang: Option<String>,
    names: Vec<String>,
}

impl Choices {
    pub const FORMAT: u32 = 2;

    pub fn apply(&mut self, choice: &Choice) {
        match choice {
            Choice::Setup(setup) => self.set_setup(setup),
            Choice::Theme(theme) => self.theme = Some(*theme),
            Choice::Language(language) => self.language = Some(*language),
            Choice::AddName(name) => self.add_name(name),
            Choice::CorrectName { wrong, right } => {
                self.replace_name(wrong, Some(right));
                self.add_name(right);
            }
            Choice::RemoveName(name) => self.replace_name(name, None),
        }
    }

    /// As it was first typed, since `mia` is `Mia`.
    pub fn spelling_of(&self, name: &Name) -> Option<&Name> {
        self.names
            .iter()
            .find(|other| other.as_str().to_lowercase() == name.as_str().to_lowercase())
    }

    fn set_setup(&mut self, setup: &Setup) {
        self.setup = setup.clone();
        for mark in Mark::BOTH {
            match &setup.players[mark] {
                Player::Human(Some(name)) => self.add_name(name),
                Player::Program(_) => self.setup.players[mark] = Player::default(),
                Player::Human(None) | Player::Level(_) | Player::Learner(_) => {}
            }
        }
    }

    fn add_name(&mut self, name: &Name) {
        if !self.names.contains(name) {
            self.names.push(name.clone());
            self.names.sort_by_key(|name| name.to_string().to_lowercase());
        }
    }

    fn replace_name(&mut self, old: &Name, new: Option<&Name>) {
        self.names.retain(|name| name != old);
        for mark in Mark::BOTH {
            if matches!(&self.setup.players[mark], Player::Human(Some(name)) if name == old) {
                self.setup.players[mark] = Player::Human(new.cloned());
            }
        }
    }

    pub fn from_file(file: &ChoicesFile) -> Result<Self, Box<dyn AnyError>> {
        let players = ByMark::new(file.x.parse()?, file.o.parse()?);
        let setup = Setup { players, variant: file.variant.parse()?, best_of: file.best_of };
        setup.check()?;
        let names = file.names.iter().filter_map(|name| Name::new(name)).collect();
        let language = file.lang.as_ref().and_then(|code| code.parse().ok());
        let mut choices = Self { setup: Setup::default(), theme: file.theme, language, names };
        choices.set_setup(&setup);
        Ok(choices)
    }

    pub fn to_file(&self) -> ChoicesFile {
        ChoicesFile {
            format: Self::FORMAT,
            x: self.setup.players[Mark::X].to_string(),
            o: self.setup.players[Mark::O].to_string(),
            variant: self.setup.variant.to_string(),
            best_of: self.setup.best_of,
            theme: self.theme,
            lang: self.language.map(|language| language.to_string()),
            names: self.names.iter().map(Name::to_string).collect(),
        }
    }
}
