//! A record as text.

use std::fmt;

use super::{
    FINGERPRINT_TAGS, FORMAT, LEVEL_TAGS, NAME_TAGS, Record, TAKEOVER_TAGS, TIME_TAGS, TYPE_TAGS,
};
use crate::game::{Mark, Outcome};

/// So many numbered pairs of moves fit in 80 columns.
const PAIRS_A_ROW: usize = 6;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result = match self.result {
            Some(Outcome::Win(Mark::X)) => "1-0",
            Some(Outcome::Win(Mark::O)) => "0-1",
            Some(Outcome::Draw) => "1/2-1/2",
            None => "*",
        };
        let mut tag = |name: &str, value: &str| {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))
        };
        tag("Event", &self.event)?;
        tag("Date", &self.date)?;
        tag("Round", &self.round)?;
        for mark in Mark::BOTH {
            tag(NAME_TAGS[mark], &self.sides[mark].name.to_string())?;
        }
        tag("Result", result)?;
        tag("Format", &FORMAT.to_string())?;
        tag("Variant", &self.game.variant().to_string())?;
        if let Some(forfeit) = &self.forfeit {
            tag("Termination", forfeit.termination.name())?;
            tag("Forfeit", forfeit.cause.word())?;
            tag("TerminationDetails", &forfeit.cause.to_string())?;
            if let Some(likely_cause) = &forfeit.likely_cause {
                tag("LikelyCause", likely_cause)?;
            }
        } else {
            tag("Termination", "normal")?;
        }
        if let Some(seed) = self.seed {
            tag("Seed", &seed.0.to_string())?;
        }
        for mark in Mark::BOTH {
            let side = &self.sides[mark];
            if side.is_program() {
                tag(TYPE_TAGS[mark], "program")?;
                // PGN writes a dash for what doesn't apply.
                tag(LEVEL_TAGS[mark], &side.level().map_or("-".to_owned(), |it| it.to_string()))?;
            }
            if let Some(fingerprint) = side.fingerprint {
                tag(FINGERPRINT_TAGS[mark], &fingerprint.to_string())?;
            }
            if side.took_over {
                tag(TAKEOVER_TAGS[mark], "true")?;
            }
        }
        if let Some(limits) = &self.limits {
            tag("Limits", limits)?;
        }
        if let Some(mark) = self.local {
            tag("Local", NAME_TAGS[mark])?;
        }
        for mark in Mark::BOTH {
            let times = self.sides[mark].times.iter().map(|time| time.as_millis().to_string());
            if times.len() > 0 {
                tag(TIME_TAGS[mark], &Vec::from_iter(times).join(" "))?;
            }
        }
        writeln!(f)?;
        for (number, pair) in (1..).zip(self.game.moves().chunks(2)) {
            write!(f, "{number}.")?;
            for cell in pair {
                write!(f, " {cell}")?;
            }
            f.write_str(if number % PAIRS_A_ROW == 0 { "\n" } else { " " })?;
        }
        writeln!(f, "{result}")
    }
}
