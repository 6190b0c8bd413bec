//! The names of the arrays in a file that has several.

use std::collections::HashSet;

use cuprous::{Error, Result};

/// The most names that a message lists.
const LISTED: usize = 10;

pub(super) fn missing(name: &str, names: &[&str]) -> Error {
    let more =
        if names.len() > LISTED { format!(" and {} more", names.len() - LISTED) } else { String::new() };
    Error::invalid(format!(
        "there is no array {name:?}; the file has {:?}{more}",
        &names[..names.len().min(LISTED)]
    ))
}

pub(super) fn check_distinct<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<()> {
    let mut seen = HashSet::new();
    match names.into_iter().find(|name| !seen.insert(*name)) {
        Some(name) => Err(Error::invalid(format!("two arrays have the name {name:?}"))),
        None => Ok(()),
    }
}
