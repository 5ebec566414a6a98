use std::path;

/// Whether text is written as a path, and not as a bare name.
pub fn has_separator(text: &str) -> bool {
    text.contains(path::is_separator)
}
