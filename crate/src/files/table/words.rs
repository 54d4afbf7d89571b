//! The names that people and programs give to columns.

use crate::files::rows::Row;
use crate::files::spelling::{is_one_of, number};

/// Words for a link's source, and for its target. The most certain come first.
const ENDS: [(&str, &str); 11] = [
    ("source src", "target tgt trg dst dest destination"),
    ("from", "to"),
    ("sender", "receiver recipient"),
    ("ego", "alter"),
    ("tail", "head"),
    ("origin", "destination dest target"),
    ("citing", "cited"),
    ("follower", "followee followed following"),
    ("startid startnode", "endid endnode"),
    ("von quelle", "nach zu ziel"),
    ("origen origem", "destino"),
];
/// Words for a node. The first are the likeliest to be what links refer to.
const NODES: &str = "id node vertex key name label user person actor member author student employee participant \
    character account username protein gene index";
const TRAITS: &str = "gender sex group team class category type department dept age race ethnicity party role \
    community country region club";
const OF_LINKS: &str =
    "weight weights value count strength time timestamp date year type sign rating duration";
const FILLERS: [&str; 7] = ["id", "name", "label", "node", "vertex", "user", "index"];

/// Only the letters and digits, in lower case.
pub fn plain(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn place_in(words: &str, word: &str) -> Option<usize> {
    words.as_bytes().split(|&byte| byte == b' ').position(|known| known == word.as_bytes())
}

/// "fromnodeid" is "from", and "userid" is "user".
pub fn stem(mut word: &str) -> &str {
    for filler in FILLERS {
        word = word
            .strip_suffix(filler)
            .or(word.strip_prefix(filler))
            .filter(|rest| rest.len() > 1)
            .unwrap_or(word);
    }
    word
}

/// How surely a column holds nodes' ids: 0 is the surest.
pub fn id_rank(word: &str) -> Option<usize> {
    place_in(NODES, word).or_else(|| place_in(NODES, stem(word)))
}

pub fn describes_link(word: &str) -> bool {
    place_in(OF_LINKS, word).is_some()
}

pub fn is_known(word: &str) -> bool {
    id_rank(word).is_some() || place_in(TRAITS, word).is_some() || describes_link(word)
}

/// Columns called source and target, or the like.
pub fn named_ends(words: &[String]) -> Option<[usize; 2]> {
    let find = |known: &str| {
        let exact = words.iter().position(|word| place_in(known, word).is_some());
        exact.or_else(|| words.iter().position(|word| place_in(known, stem(word)).is_some()))
    };
    ENDS.iter().find_map(|(sources, targets)| Some([find(sources)?, find(targets)?]))
}

/// Columns such as id_1 and id_2, or user_a and user_b, with no third of their kind.
pub fn twin_ends(words: &[String]) -> Option<[usize; 2]> {
    let twins = |[first, second, third]: [char; 3], place: usize| {
        let shared = words[place].strip_suffix(first)?;
        let find = |last: char| words.iter().position(|word| word.strip_suffix(last) == Some(shared));
        let of_nodes = id_rank(shared).is_some() || shared == "v" || (place == 0 && shared.len() > 2);
        let other = of_nodes.then(|| find(second)).flatten()?;
        find(third).is_none().then_some([place, other])
    };
    const EARLY: usize = 20;
    let series = [['1', '2', '3'], ['a', 'b', 'c'], ['i', 'j', 'k']];
    (0..words.len().min(EARLY)).find_map(|place| series.into_iter().find_map(|series| twins(series, place)))
}

/// An unquoted "Total" with nothing but numbers beside it.
#[inline]
pub fn is_totals(row: &Row) -> bool {
    let label = row.filled().next().unwrap_or_default();
    let label = label.strip_suffix(':').unwrap_or(label);
    is_one_of(&["total", "totals", "grand total", "sum"], label)
        && !row.text.starts_with('"')
        && row.filled().skip(1).all(|cell| number(cell).is_some())
}
