//! GML's words, strings and brackets.

use quick_xml::escape::resolve_predefined_entity;
use std::borrow::Cow;

/// GML writes the letters of ISO 8859-1 by their HTML names. These are U+00C0 to U+00FF.
const LETTERS: &str = "Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute \
    Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig \
    agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde \
    ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";
const LONGEST_ENTITY: usize = 10;

#[derive(Debug, PartialEq)]
pub enum Token<'a> {
    Open,
    Close,
    Word(&'a str),
    Text(&'a str),
    End,
}

pub struct Tokens<'a> {
    rest: &'a str,
    /// How many bytes were left where the last token began.
    pub left: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, left: text.len() }
    }

    pub fn next(&mut self) -> Result<Token<'a>, String> {
        let mut rest = self.rest.trim_start();
        while rest.starts_with('#') {
            rest = rest.trim_start_matches(|c| c != '\n' && c != '\r').trim_start();
        }
        self.left = rest.len();
        let (token, length) = match rest.bytes().next() {
            None => (Token::End, 0),
            Some(b'[') => (Token::Open, 1),
            Some(b']') => (Token::Close, 1),
            Some(b'"') => {
                let inside = rest[1..].find('"').ok_or("a quote opens here and is never closed")?;
                (Token::Text(&rest[1..=inside]), inside + 2)
            }
            Some(_) => {
                let length = rest.find(|c: char| c.is_whitespace() || matches!(c, '[' | ']' | '"'));
                let word = &rest[..length.unwrap_or(rest.len())];
                (Token::Word(word), word.len())
            }
        };
        self.rest = &rest[length..];
        Ok(token)
    }
}

/// Resolves entities. A bare ampersand stays, as many files have them.
pub fn unescaped(text: &str) -> Cow<'_, str> {
    let Some((start, rest)) = text.split_once('&') else { return Cow::Borrowed(text) };
    let mut plain = start.to_string();
    for part in rest.split('&') {
        let entity = part.split_once(';').filter(|(name, _)| name.len() <= LONGEST_ENTITY);
        let (first, after) =
            entity.and_then(|(name, after)| Some((character(name)?, after))).unwrap_or(('&', part));
        plain.push(first);
        plain.push_str(after);
    }
    Cow::Owned(plain)
}

fn character(entity: &str) -> Option<char> {
    if let Some(code) = entity.strip_prefix('#') {
        let (digits, radix) = code.strip_prefix(['x', 'X']).map_or((code, 10), |digits| (digits, 16));
        return char::from_u32(u32::from_str_radix(digits, radix).ok()?);
    }
    let letter = || LETTERS.split(' ').zip('À'..).find(|(name, _)| *name == entity).map(|(_, letter)| letter);
    resolve_predefined_entity(entity).and_then(|text| text.chars().next()).or_else(letter)
}
