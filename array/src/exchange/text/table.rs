//! Lines of text as the rows of a table.

use cuprous::{Error, Result};

use super::cells::{self, Fault};
use super::{Columns, TextFormat};
use crate::{DType, layout};

const MISSING: [&str; 6] = ["", "NA", "N/A", "#N/A", "null", "None"];
/// What a spreadsheet saves for a formula that failed. Taken for comments, they would hide cells and whole rows.
const FAILED_FORMULAS: [&str; 9] =
    ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!", "#SPILL!", "#CALC!"];

/// The bytes of the elements in row-major order, and the numbers of rows and columns.
pub(super) fn parse(text: &str, dtype: DType, format: &TextFormat) -> Result<(Vec<u8>, [usize; 2])> {
    let mut table =
        Table { format, dtype, filler: None, bytes: Vec::new(), rows: 0, first: None, chosen: Vec::new() };
    if let Some(missing) = &format.missing {
        let refusal = |_| Error::invalid(format!("`{missing}` cannot stand for a missing {dtype}"));
        cells::parse(missing, dtype, table.filler.insert(Vec::new())).map_err(refusal)?;
    }
    let kept = text.lines().skip(format.skip_rows);
    let lines = kept.map(|line| uncommented(line, format.comment_mark()));
    let first = format.skip_rows.saturating_add(1);
    match format.delimiter {
        Some(delimiter) if delimiter != ' ' => {
            let text = String::from_iter(lines.flat_map(|line| [line, "\n"]));
            table.add_delimited(&text, delimiter, first)?;
        }
        _ => {
            for (number, line) in lines.enumerate() {
                if table.is_full() {
                    break;
                }
                table.add(first + number, &Vec::from_iter(line.split_ascii_whitespace()))?;
            }
        }
    }
    let columns = match &format.columns {
        Columns::All => table.chosen.len().max(1),
        Columns::At(indices) => indices.len(),
        Columns::Named(_) if table.first.is_none() && !table.is_full() => {
            return Err(Error::invalid("the file has no line of column names"));
        }
        Columns::Named(names) => names.len(),
    };
    Ok((table.bytes, [table.rows, columns]))
}

/// The line up to any comment that is not in quotes.
fn uncommented(line: &str, mark: char) -> &str {
    if !line.contains(mark) {
        return line;
    }
    let mut is_quoted = false;
    for (at, character) in line.char_indices() {
        is_quoted ^= character == '"';
        if character == mark && !is_quoted && !FAILED_FORMULAS.iter().any(|word| line[at..].starts_with(word))
        {
            return &line[..at];
        }
    }
    line
}

struct Table<'a> {
    format: &'a TextFormat,
    dtype: DType,
    /// The element for a missing cell.
    filler: Option<Vec<u8>>,
    bytes: Vec<u8>,
    rows: usize,
    /// The first row's line, and the number of its cells.
    first: Option<(usize, usize)>,
    /// The cells to take from each row, once there has been one.
    chosen: Vec<usize>,
}

impl Table<'_> {
    fn is_full(&self) -> bool {
        self.format.max_rows == Some(self.rows)
    }

    /// `text` starts at line `first`, and ends with a line's end.
    fn add_delimited(&mut self, text: &str, delimiter: char, first: usize) -> Result<()> {
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(delimiter as u8);
        let mut reader = builder.from_reader(text.as_bytes());
        let mut record = csv::StringRecord::new();
        while !self.is_full()
            && reader.read_record(&mut record).map_err(|error| Error::invalid(error.to_string()))?
        {
            // The reader counts lines from 1, and is now at the one after the record.
            let line = first + reader.position().line() as usize - 2;
            self.add(line, &Vec::from_iter(record.iter().map(str::trim)))?;
        }
        Ok(())
    }

    fn add(&mut self, line: usize, cells: &[&str]) -> Result<()> {
        // Spreadsheets save a blank row as empty cells, which count only where cells may be missing.
        let may_be_missing = self.filler.is_some() && cells.len() > 1;
        if !may_be_missing && cells.iter().all(|cell| cell.is_empty()) {
            return Ok(());
        }
        if self.first.is_none() {
            self.chosen = choose(&self.format.columns, cells).map_err(|why| {
                let hint = cells.first().and_then(|cell| other_delimiter(cell, ",;\t|")).unwrap_or_default();
                Error::invalid(format!("line {line} {why}{hint}"))
            })?;
            self.first = Some((line, cells.len()));
            if let Columns::Named(_) = self.format.columns {
                return Ok(());
            }
        }
        if let Some((first, width)) = self.first.filter(|&(_, width)| width != cells.len()) {
            let found = cells.len();
            return Err(Error::invalid(format!(
                "line {line} has {found} cells, but line {first} has {width}"
            )));
        }
        for place in 0..self.chosen.len() {
            let column = self.chosen[place];
            self.add_cell(line, column, cells[column])?;
        }
        self.rows += 1;
        Ok(())
    }

    fn add_cell(&mut self, line: usize, column: usize, cell: &str) -> Result<()> {
        let parsed = match self.format.decimal_comma {
            false => cells::parse(cell, self.dtype, &mut self.bytes),
            true if cell.contains('.') => Err(Fault::NotANumber),
            true => cells::parse(&cell.replace(',', "."), self.dtype, &mut self.bytes),
        };
        let Err(fault) = parsed else { return Ok(()) };
        let is_missing = MISSING.iter().any(|word| cell.eq_ignore_ascii_case(word));
        if let Some(filler) = self.filler.as_ref().filter(|_| is_missing) {
            self.bytes.extend_from_slice(filler);
            return Ok(());
        }
        let why = match fault {
            Fault::DoesNotFit => format!("does not fit {}", self.dtype),
            Fault::NotANumber if is_missing => {
                "has no value; set `missing` to fill such cells, or `columns` to leave them out".into()
            }
            Fault::NotANumber => format!("is not a number{}", self.remedy(cell)),
        };
        Err(Error::invalid(format!("line {line}, cell {}: `{cell:.40}` {why}", column + 1)))
    }

    fn remedy(&self, cell: &str) -> String {
        let has_digits = cell.contains(|c: char| c.is_numeric());
        let own = if has_digits && cell.contains(',') && !self.format.decimal_comma {
            "; set `delimiter` if the comma is between cells, or `decimal_comma` if it is before a fraction"
        } else if self.rows == 0 && cell.starts_with(char::is_alphabetic) {
            "; if the line is a heading, set `skip_rows`"
        } else {
            ""
        };
        other_delimiter(cell, ";\t|").unwrap_or_else(|| own.into())
    }
}

/// The end of a message, if the cell has one of `marks`.
fn other_delimiter(cell: &str, marks: &str) -> Option<String> {
    let mark = cell.chars().find(|c| marks.contains(*c))?;
    Some(format!("; if {mark:?} is between cells, set `delimiter`"))
}

/// The places of the columns among the cells of the first row, or what is wrong with that.
fn choose(columns: &Columns, cells: &[&str]) -> Result<Vec<usize>, String> {
    let width = cells.len();
    let at = |&index: &isize| {
        layout::position(index, width).ok_or_else(|| format!("has {width} cells, and so no column {index}"))
    };
    let named = |name: &String| match Vec::from_iter((0..width).filter(|&column| cells[column] == name))[..] {
        [column] => Ok(column),
        [] => Err(format!("has no column {name:?}, but {:.200}", format!("{cells:?}"))),
        _ => Err(format!("has more than one column {name:?}")),
    };
    match columns {
        Columns::All => Ok((0..width).collect()),
        Columns::At(indices) => indices.iter().map(at).collect(),
        Columns::Named(names) => names.iter().map(named).collect(),
    }
}
