//! Finds where replays start in a text. Each has a header of the form `<rows>x<columns>-<tag>_`.

/// Every tag that has been seen is this one.
pub const USUAL_TAG: &str = "1";
/// The limit keeps the search through a long text quick.
const LONGEST_TAG: usize = 40;

pub struct Header<'text> {
    /// Where it starts in the text.
    start: usize,
    /// Such as `3x4`.
    pub size: &'text str,
    tag: &'text str,
    /// All of the text that follows it.
    pub rest: &'text str,
}

/// Whether the text seems to hold a replay, even a damaged one or one in the older format.
pub fn is_in(text: &str) -> bool {
    headers(text).next().is_some() || is_old(text)
}

/// Cuts a text into the replays that it holds, without reading them.
pub fn split(text: &str) -> Vec<&str> {
    let starts: Vec<usize> = headers(text).map(|it| it.start).chain([text.len()]).collect();
    starts.windows(2).filter_map(|pair| text.get(pair[0]..pair[1])).collect()
}

pub fn is_old(text: &str) -> bool {
    let rest = without_margin(text).strip_prefix("replay");
    let rest = rest.and_then(|rest| rest.strip_prefix(['_', ':']));
    rest.is_some_and(|rest| !rest.starts_with(char::is_whitespace))
}

pub fn headers(text: &str) -> impl Iterator<Item = Header<'_>> {
    let first = text.len() - without_margin(text).len();
    // A name or one of our own records can look like a header too. A replay goes on with `¾`, or with
    // what the wrong encoding has made of that.
    let is_real = move |header: &Header| {
        let is_plain = header.rest.starts_with(|it: char| it.is_ascii_alphanumeric());
        header.rest.starts_with(['¾', 'Â', char::REPLACEMENT_CHARACTER])
            || header.start == first && header.tag == USUAL_TAG && !is_plain
    };
    text.match_indices('-').filter_map(|(dash, _)| header_around(text, dash)).filter(is_real)
}

fn header_around(text: &str, dash: usize) -> Option<Header<'_>> {
    let (before, after) = text.split_at_checked(dash)?;
    let start = without_number(without_number(before)?.strip_suffix('x')?)?.len();
    let underscore = after.bytes().take(LONGEST_TAG).position(|byte| byte == b'_')?;
    let (tag, rest) = (after.get(1..underscore)?, after.get(underscore + 1..)?);
    Some(Header { start, size: before.get(start..)?, tag, rest })
}

/// The text before the digits that it ends in. `None` if it ends in none.
fn without_number(text: &str) -> Option<&str> {
    Some(text.trim_end_matches(|it: char| it.is_ascii_digit())).filter(|it| it.len() < text.len())
}

fn without_margin(text: &str) -> &str {
    text.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}')
}
