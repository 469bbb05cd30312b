//! Writes a grid as CSV.

use std::io;

use csv::{QuoteStyle, WriterBuilder};

use crate::formats::{cells, delimited};
use crate::grid::Grid;
use crate::text::one_line;

/// Numbers, with an empty field for an empty cell, under the title if there is one.
pub(crate) fn write(digits: &Grid, title: &str) -> io::Result<String> {
    let (mut bytes, title) = (Vec::new(), one_line(title));
    if !title.is_empty() {
        let mut fields = vec![String::new(); digits.size()];
        fields[0] = delimited::as_text(&title);
        // Quoted, so that a spreadsheet that splits at semicolons finds no formula after one.
        let mut quoting = WriterBuilder::new();
        quoting
            .quote_style(QuoteStyle::Always)
            .from_writer(&mut bytes)
            .write_record(fields)?;
    }
    let mut writer = csv::Writer::from_writer(&mut bytes);
    for row in cells::rows(digits.layout()) {
        let number = |cell| digits.get(cell).map(|digit| digit.value().to_string());
        writer.write_record(row.map(|cell| number(cell).unwrap_or_default()))?;
    }
    drop(writer);
    Ok(String::from_utf8_lossy(&bytes).trim_end().to_owned())
}
