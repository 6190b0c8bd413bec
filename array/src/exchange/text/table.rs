//! Lines of text as the rows of a table.

use cuprous::{Error, Result};

use super::TextFormat;
use super::cells::{self, Fault};
use crate::DType;

const MISSING: [&str; 6] = ["", "NA", "N/A", "#N/A", "null", "None"];
/// What a spreadsheet saves for a formula that failed. Taken for comments, they would hide cells and whole rows.
const FAILED_FORMULAS: [&str; 9] =
    ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!", "#SPILL!", "#CALC!"];

/// The bytes of the elements in row-major order, and the numbers of rows and columns.
pub(super) fn parse(text: &str, dtype: DType, format: &TextFormat) -> Result<(Vec<u8>, [usize; 2])> {
    let mut table = Table { format, dtype, filler: None, bytes: Vec::new(), rows: 0, width: None };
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
    let columns = format.columns.as_ref().map(Vec::len).or(table.width.map(|(_, width)| width));
    Ok((table.bytes, [table.rows, columns.unwrap_or(1)]))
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
    width: Option<(usize, usize)>,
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
        // Spreadsheets pad a table with empty cells, which count only where cells may be missing.
        let used = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        if used == 0 && (self.filler.is_none() || cells.len() <= 1) {
            return Ok(());
        }
        let cells =
            if self.filler.is_none() && self.format.columns.is_none() { &cells[..used] } else { cells };
        let (first, width) = *self.width.get_or_insert((line, cells.len()));
        if cells.len() != width {
            return Err(Error::invalid(format!(
                "line {line} has {} cells, but line {first} has {width}{}",
                cells.len(),
                if self.filler.is_none() { "; if some are empty, set `missing`" } else { "" }
            )));
        }
        match &self.format.columns {
            None => (0..width).try_for_each(|column| self.add_cell(line, column, cells[column]))?,
            Some(chosen) => chosen.iter().try_for_each(|&index| {
                let outside =
                    || Error::invalid(format!("line {line} has {width} cells, and so no column {index}"));
                let column = crate::layout::position(index, width).ok_or_else(outside)?;
                self.add_cell(line, column, cells[column])
            })?,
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
            Fault::NotANumber if is_missing => "has no value; set `missing` to fill such cells".into(),
            Fault::NotANumber => format!("is not a number{}", self.remedy(cell)),
        };
        Err(Error::invalid(format!("line {line}, cell {}: `{cell:.40}` {why}", column + 1)))
    }

    fn remedy(&self, cell: &str) -> String {
        let is_plain = !cell.contains(|c: char| c.is_alphabetic() && !"eE".contains(c));
        match (cell.chars().find(|c| ";\t|".contains(*c)), cell.contains(',')) {
            (Some(mark), _) => format!("; if {mark:?} is between cells, set `delimiter`"),
            (None, true) if is_plain && !self.format.decimal_comma => {
                "; set `delimiter` if the comma is between cells, or `decimal_comma` if it is before a fraction".into()
            }
            _ if self.rows == 0 => "; if the line is a heading, set `skip_rows`".into(),
            _ => String::new(),
        }
    }
}
