//! Text from users, files and programs, made safe to show.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Replaces each character that would command a terminal, or reorder the text around it.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|c: char| c.is_control() || reorders(c), "?")
}

/// The text without the codes that colour it.
pub fn without_colours(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

/// The text, cut with an ellipsis if it is wider than `width` columns.
pub fn fit(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let kept = text.graphemes(true).take_while(|grapheme| {
        used += grapheme.width();
        used < width
    });
    kept.chain((width > 0).then_some("…")).collect()
}

/// The text, with spaces after it up to `width` columns.
pub fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}

/// Its sentences, with any space that comes before each.
pub fn sentences_in(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split_inclusive(['.', '!', '?', '。', '！', '？'])
}

/// As much of the text's end as fits in `width` columns.
pub fn fit_end(text: &str, width: usize) -> &str {
    let mut ends = text.grapheme_indices(true).map(|(start, _)| &text[start..]);
    ends.find(|end| end.width() <= width).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fit_counts_columns_and_keeps_accents_with_their_letters() {
        assert_eq!(fit("Ada", 3), "Ada");
        assert_eq!(fit("李小龍", 5), "李小…");
        assert_eq!(fit("李小龍", 4), "李…");
        assert_eq!(fit("Zoe\u{308}lle", 4), "Zoe\u{308}…");
        assert_eq!(fit("Ada", 0), "");
    }
}
