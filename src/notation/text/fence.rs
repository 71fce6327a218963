//! Markdown's code fences. One on a line of its own is a blank line, but in a chat people also type
//! it on the first and the last line of what they paste.
//!
//! ````text
//! ```json      a fence          ```110      the rows 110 and 001
//!                               001```
//! ````

use std::collections::BTreeSet;

use super::line::trim;

const FENCE: &str = "```";

/// What forums and web pages have for it. A `[spoiler]` is a title, since it may hide the solution.
const TAGS: [&str; 7] = [
    "[/spoiler]",
    "[code]",
    "[/code]",
    "<pre>",
    "</pre>",
    "<pre><code>",
    "</code></pre>",
];

/// With the name of a language after it, or other words that are no part of a puzzle.
pub(super) fn is_fence(text: &str) -> bool {
    let is_tag = |text: &str| {
        let language = text
            .strip_prefix("[code=")
            .and_then(|rest| rest.strip_suffix(']'));
        TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(text))
            || language.is_some_and(|name| !name.contains(']'))
    };
    if text.starts_with(['[', '<']) && is_tag(trim(text)) {
        return true;
    }
    let rest = trim(text).strip_prefix(FENCE);
    rest.is_some_and(|rest| !is_content(trim(rest.trim_start_matches('`'))))
}

fn is_content(text: &str) -> bool {
    let letters: BTreeSet<char> = text.chars().filter(|c| c.is_alphabetic()).collect();
    let are_symbols = letters.iter().all(|&c| "xobwXOBW".contains(c))
        || text.len() > 2
            && letters.iter().all(|c| c.is_uppercase())
            && !["TXT", "CSS", "CPP", "PHP", "C++"].contains(&text);
    let is_row = letters.len() <= 2 && are_symbols;
    !text.is_empty()
        && (is_row
            || [": ", "->", " -- ", "[", "/", FENCE]
                .iter()
                .any(|sign| text.contains(sign)))
}

/// Removes the fences that share a line with other text.
pub(super) fn unfence(text: &mut String) {
    if memchr::memchr(b'`', text.as_bytes()).is_none() || is_fence(text) {
        return;
    }
    // A name may hold anything.
    if let Some(rest) = trim(text)
        .strip_suffix(FENCE)
        .filter(|_| !text.starts_with("name: "))
    {
        text.truncate(super::offset_in(text, rest) + rest.len());
    }
    if let Some(rest) = trim(text).strip_prefix(FENCE) {
        *text = rest.into();
    }
}
