//! What a program's runtime has said of its crash.

use crate::words::fit;

const LONGEST_LINE: usize = 200;

/// The line of its stderr in which Python, Node, Java, Rust or C++ names the error.
pub fn error_line(stderr: &str) -> Option<String> {
    let lines = Vec::from_iter(stderr.lines());
    for (place, line) in lines.iter().enumerate().rev() {
        let first_word = line.split([' ', ':']).next().unwrap_or_default();
        if first_word.ends_with("Error") || first_word.ends_with("Exception") {
            return Some(fit(line, LONGEST_LINE));
        }
        // These give the reason on the next line.
        if line.starts_with("thread '") && line.contains("panicked at")
            || line.starts_with("terminate called")
        {
            let reason = lines.get(place + 1).unwrap_or(&"").trim();
            return Some(fit(format!("{line} {reason}").trim_end(), LONGEST_LINE));
        }
    }
    None
}

/// The module that an error's line says is missing.
pub fn missing_module(error: &str) -> Option<&str> {
    let signs = ["No module named '", "Cannot find module '", "Cannot find package '"];
    let (_, rest) = signs.iter().find_map(|sign| error.split_once(sign))?;
    rest.split('\'').next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_runtimes_error_is_found_among_debug_text_and_the_stack() {
        for (stderr, expected) in [
            (
                "Error rate 3\nTraceback (most recent call last):\n  File \"bot.py\"\n    raise KeyError\nKeyError: 3\n",
                Some("KeyError: 3"),
            ),
            (
                "index.js:1\nnull.foo()\n     ^\n\nTypeError: Cannot read foo\n    at Object (index.js:1)\n\nNode.js v20\n",
                Some("TypeError: Cannot read foo"),
            ),
            (
                "Exception in thread \"main\" java.lang.NullPointerException\n    at Bot.main\n",
                Some("Exception in thread \"main\" java.lang.NullPointerException"),
            ),
            (
                "thread 'main' panicked at bot.rs:2:5:\nno move\nnote: run with\n",
                Some("thread 'main' panicked at bot.rs:2:5: no move"),
            ),
            ("3 moves so far\n", None),
        ] {
            assert_eq!(error_line(stderr).as_deref(), expected);
        }
        assert_eq!(missing_module("ModuleNotFoundError: No module named 'torch'"), Some("torch"));
    }
}
