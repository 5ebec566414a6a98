//! Times as people write them.

use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a time has a unit and is at most 24h, such as 200ms or 2s")]
pub struct ParseTimeError;

pub fn parse_time(text: &str) -> Result<Duration, ParseTimeError> {
    let time: jiff::SignedDuration = text.trim().to_lowercase().parse().or(Err(ParseTimeError))?;
    let time =
        Duration::try_from(time).ok().filter(|time| *time <= Duration::from_secs(24 * 60 * 60));
    time.ok_or(ParseTimeError)
}

/// A measured time, no finer than a person needs it.
pub fn time_taken(time: Duration) -> String {
    match time.as_millis() {
        0 => "under 1 ms".to_owned(),
        milliseconds @ ..1000 => format!("{milliseconds} ms"),
        _ => format!("{:.1} s", time.as_secs_f64()),
    }
}
