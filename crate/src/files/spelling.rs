//! When two spellings mean the same, and which mean nothing.

use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;

/// As R, pandas, SQL, Stata and spreadsheets write them, in lower case.
const MISSING_MARKS: &[&str] = &[
    "", "na", "n/a", "n.a.", "<na>", "nan", "-nan", "null", "none", "\\n", "?", ".", "-", "--", "–", "—",
    "#n/a", "#na", "#null!", "#ref!", "#value!", "#div/0!", "#name?", "#num!",
];
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// Drops what can't be seen: surrounding spaces, control characters, and how an accent is stored.
#[inline]
pub fn tidy(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return Cow::Borrowed(text.trim_ascii());
    }
    let invisible = |c: char| matches!(c, '\u{200b}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    let kept = |&c: &char| matches!(c, '\t' | '\n') || !(c.is_control() || invisible(c));
    Cow::Owned(
        text.trim_matches(|c: char| c.is_whitespace() || !kept(&c)).chars().filter(kept).nfc().collect(),
    )
}

/// The form in which values are compared: case and character width don't count, and 1.0 is 1.
pub fn folded(text: &str) -> Cow<'_, str> {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    };
    match tidy(text) {
        Cow::Borrowed(plain) if !plain.bytes().any(|byte| byte.is_ascii_uppercase()) => {
            Cow::Borrowed(without_zero_fraction(plain))
        }
        other => {
            let lower = other.chars().map(narrow).collect::<String>().to_lowercase();
            Cow::Owned(without_zero_fraction(&lower).into())
        }
    }
}

pub fn without_zero_fraction(text: &str) -> &str {
    let whole = text.ends_with('0').then(|| text.trim_end_matches('0').strip_suffix('.')).flatten();
    whole.filter(|whole| is_digits(whole.strip_prefix('-').unwrap_or(whole))).unwrap_or(text)
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_missing(text: &str) -> bool {
    is_one_of(MISSING_MARKS, text)
}

/// Whatever its case. Inlined, the first test is a comparison with one number, which clears most ids.
#[inline(always)]
pub fn is_one_of(words: &[&str], text: &str) -> bool {
    text.len() <= words.iter().fold(0, |longest, word| word.len().max(longest))
        && words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// A finite number, with a decimal point or a decimal comma.
pub fn number(text: &str) -> Option<f64> {
    let parsed =
        text.parse().ok().or_else(|| text.contains(',').then(|| text.replace(',', ".").parse().ok())?);
    parsed.filter(|number: &f64| number.is_finite())
}

/// Puts an apostrophe before text that a spreadsheet would run. [`unguarded`] undoes it exactly.
pub fn guarded(text: &str) -> Cow<'_, str> {
    let negative = text.strip_prefix('-').is_some_and(is_digits);
    if would_run(text) && !negative { Cow::Owned(format!("'{text}")) } else { Cow::Borrowed(text) }
}

#[inline(always)]
pub fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| would_run(rest)).unwrap_or(text)
}

#[inline(never)]
fn would_run(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(FORMULA_STARTS)
}

/// Beside a plus, a minus is a test result and not a blank.
pub fn is_missing_value(value: &str, is_beside_plus: bool) -> bool {
    is_missing(value) && !(is_beside_plus && value == "-")
}
