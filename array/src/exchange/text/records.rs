//! Gathering the cells of a row, which goes on past the end of a line if that is inside quotes.

use cuprous::{Error, Result};

/// What a spreadsheet saves for a formula that failed. Taken for comments, they would hide cells and whole rows.
const FAILED_FORMULAS: [&str; 9] =
    ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!", "#SPILL!", "#CALC!"];

pub(super) struct Records {
    /// Without one, spaces and tabs are between cells, and quotes mean nothing.
    delimiter: Option<char>,
    comment: char,
    /// The row's cells so far, end to end.
    text: String,
    ends: Vec<usize>,
    /// The line of a quote that has not been closed.
    open: Option<usize>,
}

impl Records {
    pub(super) fn new(delimiter: Option<char>, comment: char) -> Self {
        let delimiter = delimiter.filter(|&mark| mark != ' ');
        Self { delimiter, comment, text: String::new(), ends: Vec::new(), open: None }
    }

    /// The cells of the row that ends with this line, if one does. A line that is blank or a comment has none.
    pub(super) fn add<'a>(&'a mut self, number: usize, line: &'a str) -> Result<Vec<&'a str>> {
        let Some(delimiter) = self.delimiter else {
            return Ok(line[..self.cell_end(line)].split_ascii_whitespace().collect());
        };
        if self.open.is_none() {
            self.text.clear();
            self.ends.clear();
        }
        let mut rest = line;
        loop {
            let quoted = rest.trim_start_matches(' ').strip_prefix('"');
            if let Some(inside) = quoted.filter(|_| self.open.is_none()) {
                self.open = Some(number);
                rest = inside;
            }
            let opened = self.open;
            if opened.is_some() {
                let Some(after) = self.add_quoted(rest) else { return Ok(Vec::new()) };
                rest = after;
            }
            let (unquoted, after) = rest.split_at(self.cell_end(rest));
            // The quote that seemed to close a stray one opens another cell.
            if let Some(opened) = opened.filter(|&opened| opened != number && !unquoted.trim().is_empty()) {
                return Err(unclosed(opened));
            }
            self.text += unquoted;
            self.ends.push(self.text.len());
            match after.strip_prefix(delimiter) {
                Some(next) => rest = next,
                None if self.ends.len() == 1 && opened.is_none() && unquoted.trim().is_empty() => {
                    return Ok(Vec::new());
                }
                None => break,
            }
        }
        let starts = [0].iter().chain(&self.ends);
        Ok(starts.zip(&self.ends).map(|(&start, &end)| self.text[start..end].trim()).collect())
    }

    /// Refuses a text that ends inside quotes.
    pub(super) fn finish(&self) -> Result<()> {
        self.open.map_or(Ok(()), |line| Err(unclosed(line)))
    }

    /// Adds what is in quotes, and gives what follows them if they close on this line.
    fn add_quoted<'a>(&mut self, mut rest: &'a str) -> Option<&'a str> {
        while let Some((inside, after)) = rest.split_once('"') {
            self.text += inside;
            let Some(after_pair) = after.strip_prefix('"') else {
                self.open = None;
                return Some(after);
            };
            self.text.push('"');
            rest = after_pair;
        }
        self.text.extend([rest, "\n"]);
        None
    }

    /// The place of the first delimiter or comment, or else the end.
    fn cell_end(&self, text: &str) -> usize {
        let is_failed_formula = |at: usize| FAILED_FORMULAS.iter().any(|word| text[at..].starts_with(word));
        let ends = |&(at, mark): &(usize, char)| {
            Some(mark) == self.delimiter || (mark == self.comment && !is_failed_formula(at))
        };
        text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
    }
}

fn unclosed(line: usize) -> Error {
    Error::invalid(format!("line {line} opens a quote that is not closed"))
}
