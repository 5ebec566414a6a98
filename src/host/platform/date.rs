/// Today's date here, as a record gives it.
pub fn today() -> String {
    let date = jiff::ZonedDateTime::now().date();
    format!("{}.{:02}.{:02}", date.year(), date.month(), date.day())
}
