//! Walks an XML document's elements by their local names, so that any namespace will do.

use crate::files::error::Fault;
use crate::files::limits::{MAX_DEPTH, at_most};
use crate::files::notes::clipped;
use encoding_rs::Encoding;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape::resolve_predefined_entity};
use std::borrow::Cow;

pub struct Element<'a> {
    pub name: &'a str,
    tag: &'a BytesStart<'a>,
}

impl<'a> Element<'a> {
    /// The values of the attributes called `names`, in one pass.
    pub fn get<const N: usize>(&self, names: [&str; N]) -> Result<[Option<Cow<'a, str>>; N], String> {
        let mut values = [const { None }; N];
        // The library's check for repeated attributes would cost more than the reading.
        for attribute in self.tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(malformed)?;
            if let Some(place) = names.iter().position(|name| *name == attribute.key.into_inner()) {
                let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(malformed)?;
                if values[place].replace(value).is_some() {
                    return Err(format!("<{}> has {} twice", self.name, names[place]));
                }
            }
        }
        Ok(values)
    }

    pub fn need(&self, name: &str, value: Option<Cow<'a, str>>) -> Result<Cow<'a, str>, String> {
        value.ok_or_else(|| format!("<{}> has no {name}", self.name))
    }
}

pub trait Visitor {
    fn open(&mut self, element: &Element) -> Result<(), String>;
    /// `text` is what the element holds after its last child.
    fn close(&mut self, name: &str, text: &str) -> Result<(), String>;
}

pub fn walk(document: &str, visitor: &mut dyn Visitor) -> Result<(), Fault> {
    let mut reader = Reader::from_str(document);
    reader.config_mut().expand_empty_elements = true;
    let (mut depth, mut text) = (0_usize, String::new());
    loop {
        let start = reader.buffer_position() as usize;
        let outcome = match reader.read_event() {
            Ok(Event::Start(tag)) => {
                depth += 1;
                text.clear();
                let element = Element { name: tag.local_name().into_inner(), tag: &tag };
                at_most(MAX_DEPTH, depth, "elements inside one another").and_then(|()| visitor.open(&element))
            }
            Ok(Event::End(tag)) => {
                depth = depth.saturating_sub(1);
                visitor.close(tag.local_name().into_inner(), &text).map(|()| text.clear())
            }
            Ok(Event::GeneralRef(reference)) => resolve(&reference, &mut text),
            Ok(Event::Text(part)) => append(&part, &mut text),
            Ok(Event::CData(part)) => append(&part, &mut text),
            Ok(Event::Eof) if depth == 0 => return Ok(()),
            Ok(Event::Eof) => Err("the file ends before its elements are closed, so it is cut off".into()),
            Ok(_) => Ok(()),
            Err(error) => Err(malformed(error)),
        };
        outcome.map_err(|cause| Fault::at_byte(document, start, cause))?;
    }
}

/// The name of the outermost element.
pub fn root(document: &str) -> Result<String, Fault> {
    let mut reader = Reader::from_str(document);
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => return Ok(clipped(tag.local_name().into_inner())),
            Ok(Event::Eof) => return Err("it holds no XML element".into()),
            Ok(_) => {}
            Err(error) => {
                return Err(Fault::at_byte(document, reader.error_position() as usize, malformed(error)));
            }
        }
    }
}

/// The encoding that an XML declaration names.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let declaration = str::from_utf8(&bytes[..=bytes.iter().position(|&byte| byte == b'>')?]).ok()?;
    match Reader::from_str(declaration).read_event() {
        Ok(Event::Decl(declaration)) => declaration.encoder(),
        _ => None,
    }
}

fn append(part: &str, text: &mut String) -> Result<(), String> {
    text.push_str(part);
    Ok(())
}

/// Entities that a document defines are refused: they can name other files, or multiply without bound.
fn resolve(reference: &BytesRef, text: &mut String) -> Result<(), String> {
    match (reference.resolve_char_ref().map_err(malformed)?, resolve_predefined_entity(reference)) {
        (Some(character), _) => append(character.encode_utf8(&mut [0; 4]), text),
        (None, Some(entity)) => append(entity, text),
        (None, None) => Err(format!("&{}; is not one of XML's own entities", clipped(reference))),
    }
}

fn malformed(error: impl ToString) -> String {
    format!("the XML is malformed or cut off ({})", clipped(&error.to_string()))
}
