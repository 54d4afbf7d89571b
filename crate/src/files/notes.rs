//! The wording that notes and messages share.

use super::limits::SHOWN_CHARACTERS;

const LISTED: usize = 12;

/// Plain sentences that account for whatever was merged or dropped.
#[derive(Debug, Default)]
pub struct Notes(pub Vec<String>);

impl Notes {
    pub fn say(&mut self, sentence: impl Into<String>) {
        self.0.push(sentence.into());
    }

    /// Says `sentence` with its `{}` replaced by "1 link" or "2 links", unless there are none.
    pub fn count(&mut self, count: usize, noun: &str, sentence: &str) {
        if count > 0 {
            self.say(sentence.replacen("{}", &counted(count, noun), 1));
        }
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

pub fn grouped(number: usize) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

pub fn clipped(text: &str) -> String {
    text.char_indices().nth(SHOWN_CHARACTERS).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", clipped(text))
}

/// The first few of `items`, and how many more there are.
pub fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(LISTED);
    let first = items.take(LISTED).collect::<Vec<_>>().join(", ");
    if more == 0 { first } else { format!("{first} and {} more", grouped(more)) }
}
