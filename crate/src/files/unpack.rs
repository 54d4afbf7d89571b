//! From bytes to text, within the limits on size.

use super::limits::{ALWAYS_UNPACKED_BYTES, MAX_BYTES, MAX_EXPANSION, at_most};
use super::notes::grouped;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;
use std::io::{self, Read};

/// How many more bytes the files may bring.
pub struct Budget(usize);

impl Budget {
    pub fn full() -> Self {
        Self(MAX_BYTES)
    }

    pub fn spend(&mut self, bytes: usize) -> Result<(), String> {
        at_most(MAX_BYTES, (MAX_BYTES - self.0).saturating_add(bytes), "bytes in the files")?;
        self.0 -= bytes;
        Ok(())
    }

    /// What `packed` bytes may grow to.
    pub fn allowance(&self, packed: usize) -> Allowance {
        let limit = packed.saturating_mul(MAX_EXPANSION).max(ALWAYS_UNPACKED_BYTES).min(self.0);
        Allowance { limit, used: 0 }
    }
}

pub struct Allowance {
    limit: usize,
    pub used: usize,
}

impl Allowance {
    pub fn take(&mut self, bytes: usize) -> Result<(), String> {
        self.used = self.used.saturating_add(bytes);
        let refusal =
            || format!("it unpacks to more than {} bytes, the limit for its size", grouped(self.limit));
        (self.used <= self.limit).then_some(()).ok_or_else(refusal)
    }

    /// Counts what really comes out, since the sizes that an archive declares may be false.
    pub fn inflate(&mut self, packed: impl Read, into: &mut impl io::Write) -> Result<(), String> {
        let room = self.limit.saturating_sub(self.used) as u64;
        let copied = io::copy(&mut packed.take(room + 1), into);
        self.take(copied.map_err(|error| format!("the packed data is damaged or cut off ({error})"))? as usize)
    }
}

pub fn gunzipped<'a>(bytes: &'a [u8], budget: &mut Budget) -> Result<Cow<'a, [u8]>, String> {
    if !bytes.starts_with(&[0x1f, 0x8b]) {
        return budget.spend(bytes.len()).map(|()| Cow::Borrowed(bytes));
    }
    let mut unpacked = Vec::new();
    budget.allowance(bytes.len()).inflate(flate2::bufread::MultiGzDecoder::new(bytes), &mut unpacked)?;
    budget.spend(unpacked.len()).map(|()| Cow::Owned(unpacked))
}

pub fn decoded(bytes: &[u8]) -> Result<(Cow<'_, str>, &'static Encoding), String> {
    let (text, encoding, malformed) = encoding_of(bytes).decode(bytes);
    let start = &text.as_bytes()[..text.len().min(1000)];
    let control = start.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
    if malformed || control * 10 > start.len() {
        return Err("it is not text in a known encoding: save it as CSV in UTF-8, or as .xlsx".into());
    }
    Ok((text, encoding))
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    // The detector is slow, so it sees only text that is not UTF-8, and only enough of that.
    const ENOUGH: usize = 200_000;
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    super::graph::declared_encoding(bytes).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + ENOUGH)], false);
        detector.guess(None, Utf8Detection::Allow)
    })
}

/// Pasted text may come in a Markdown code fence. The first line's end stays, to keep the line numbers.
pub fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.and_then(|inside| Some(&inside[inside.find(['\r', '\n'])?..])).unwrap_or(text)
}
