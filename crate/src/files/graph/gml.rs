//! GML: nested lists of keys and values.

use super::gml_tokens::{Token, Tokens, unescaped};
use crate::files::draft::{Direction, Draft};
use crate::files::error::Fault;
use crate::files::limits::{MAX_COLUMNS, MAX_DEPTH, MAX_LINKS, at_most};
use crate::files::notes::quoted;
use std::borrow::Cow;

const CUT_OFF: &str = "the file ends inside a list, so it is cut off";

type Fields<'a> = Vec<(&'a str, Cow<'a, str>)>;

/// Whether `graph [` comes first, or after a few lines such as Creator and Version.
pub fn starts_document(text: &str) -> bool {
    let mut tokens = Tokens::new(text);
    let mut keys = std::iter::from_fn(|| entry(&mut tokens, Token::End).ok()?).take(8);
    keys.any(|(key, value)| key == "graph" && value.is_none())
}

pub fn read(text: &str, draft: &mut Draft) -> Result<(), Fault> {
    let mut tokens = Tokens::new(text);
    read_document(&mut tokens, draft).map_err(|cause| Fault::at_byte(text, text.len() - tokens.left, cause))
}

fn read_document(tokens: &mut Tokens, draft: &mut Draft) -> Result<(), String> {
    let mut seen = false;
    while let Some(entry) = entry(tokens, Token::End)? {
        match entry {
            ("graph", None) if std::mem::replace(&mut seen, true) => return Err(super::SECOND_GRAPH.into()),
            ("graph", None) => read_graph(tokens, draft)?,
            (_, None) => skip_list(tokens, 1)?,
            _ => {}
        }
    }
    seen.then_some(()).ok_or_else(|| "there is no `graph [`, so it is not GML".into())
}

fn read_graph(tokens: &mut Tokens, draft: &mut Draft) -> Result<(), String> {
    // Links wait, as `directed` may come after them.
    let (mut links, mut directed, mut fields) = (Vec::new(), false, Fields::new());
    while let Some(entry) = entry(tokens, Token::Close)? {
        match entry {
            ("node", None) => {
                read_fields(tokens, &mut fields)?;
                let node = draft.declare(field(&fields, "id").ok_or("a node has no id")?)?;
                let mut others = fields.iter().filter(|(key, _)| *key != "id");
                others.try_for_each(|(key, value)| draft.describe(node, key, value))?;
            }
            ("edge", None) => {
                read_fields(tokens, &mut fields)?;
                let mut end =
                    |key| draft.node(field(&fields, key).ok_or_else(|| format!("an edge has no {key}"))?);
                links.push([end("source")?, end("target")?]);
                at_most(MAX_LINKS, links.len(), "links")?;
                draft.weigh(field(&fields, "weight").or(field(&fields, "value")).unwrap_or_default());
            }
            ("directed", Some(value)) => directed = value == "1",
            (_, None) => skip_list(tokens, 2)?,
            _ => {}
        }
    }
    links.into_iter().try_for_each(|ends| draft.link(ends, Direction::directed_if(directed)))
}

fn read_fields<'a>(tokens: &mut Tokens<'a>, fields: &mut Fields<'a>) -> Result<(), String> {
    fields.clear();
    while let Some((key, value)) = entry(tokens, Token::Close)? {
        match value {
            Some(value) => fields.push((key, unescaped(value))),
            None => skip_list(tokens, 3)?,
        }
        at_most(MAX_COLUMNS, fields.len(), "keys in a list")?;
    }
    Ok(())
}

fn field<'a>(fields: &'a Fields, name: &str) -> Option<&'a str> {
    fields.iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_ref())
}

/// The next key before `end`, and its value unless that is a list, which is then open.
fn entry<'a>(tokens: &mut Tokens<'a>, end: Token) -> Result<Option<(&'a str, Option<&'a str>)>, String> {
    let key = match tokens.next()? {
        token if token == end => return Ok(None),
        Token::Word(key) => key,
        Token::End => return Err(CUT_OFF.into()),
        _ => return Err("a key was expected here".into()),
    };
    match tokens.next()? {
        Token::Open => Ok(Some((key, None))),
        Token::Word(value) | Token::Text(value) => Ok(Some((key, Some(value)))),
        _ => Err(format!("the key {} has no value", quoted(key))),
    }
}

fn skip_list(tokens: &mut Tokens, depth: usize) -> Result<(), String> {
    at_most(MAX_DEPTH, depth, "lists inside one another")?;
    while let Some((_, value)) = entry(tokens, Token::Close)? {
        if value.is_none() {
            skip_list(tokens, depth + 1)?;
        }
    }
    Ok(())
}
