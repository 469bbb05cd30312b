//! The files that are zips: spreadsheets, which are made CSV, and HoDoKu's saves.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader as _, Xlsx};
use quick_xml::events::Event;
use zip::ZipArchive;

use crate::formats::delimited;
use crate::grid::Layout;
use crate::text::{Text, printable, text};

/// The most bytes of a zip, packed or unpacked.
const LARGEST: u64 = 64 << 20;

/// The most cells in the sheets of one file, counting the empty ones among them.
const MOST_CELLS: u64 = 2_000_000;

/// A cell's row and column, and its text. A cell that only has a border is there too, and empty.
type SheetCell = (usize, usize, String);

/// The text that `file` holds its puzzles in.
pub(super) fn unpack(file: impl Read) -> io::Result<Vec<u8>> {
    let bytes = read_within(file, LARGEST)?;
    let mut zip =
        ZipArchive::new(Cursor::new(&bytes)).map_err(|_| io::Error::other(text!(read_archive)))?;
    let has = |name| zip.index_for_name(name).is_some();
    let (is_hodoku, is_excel, is_open_document) = (
        has("SudokuData"),
        has("xl/workbook.xml"),
        has("content.xml"),
    );
    if !(is_hodoku || is_excel || is_open_document) {
        return Err(io::Error::other(text!(read_archive)));
    }
    if zip
        .decompressed_size()
        .is_some_and(|size| size > LARGEST.into())
    {
        return Err(too_large());
    }
    // A zip may lie about its sizes.
    let mut room = LARGEST;
    for index in 0..zip.len() {
        room -= read_within(zip.by_index(index).map_err(damaged)?, room)?.len() as u64;
    }
    let mut part = |name| read_within(zip.by_name(name).map_err(damaged)?, LARGEST);
    let sheets = if is_hodoku {
        return part("SudokuData");
    } else if is_excel {
        read_xlsx(&bytes)?
    } else if part("mimetype")?.ends_with(b"spreadsheet") {
        check_repeats(&part("content.xml")?)?;
        read_ods(&bytes)?
    } else {
        return Err(io::Error::other(text!(read_archive)));
    };
    let mut room = MOST_CELLS;
    let sheets: Vec<String> = sheets
        .into_iter()
        .map(|cells| as_csv(cells, &mut room))
        .collect::<Result<_, _>>()?;
    Ok(sheets.join("\n#\n").into_bytes())
}

fn read_within(file: impl Read, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let length = file.take(most + 1).read_to_end(&mut bytes)?;
    (length as u64 <= most)
        .then_some(bytes)
        .ok_or_else(too_large)
}

fn too_large() -> io::Error {
    io::Error::other(text!(
        read_zip_too_large,
        mebibytes = LARGEST >> 20,
        cells = MOST_CELLS
    ))
}

fn damaged(error: impl std::error::Error) -> io::Error {
    let detail = Text::from_library(printable(&error.to_string()));
    io::Error::other(text!(read_zip_damaged, detail))
}

/// Cell by cell, since a whole range takes room for every cell up to the farthest.
fn read_xlsx(bytes: &[u8]) -> io::Result<Vec<Vec<SheetCell>>> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut room) = (Vec::new(), LARGEST);
    for name in book.sheet_names() {
        let mut reader = match book.worksheet_cells_reader(&name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            reader => reader.map_err(damaged)?,
        };
        let mut cells = Vec::new();
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let ((row, column), text) = (
                cell.get_position(),
                Data::from(cell.get_value().clone()).to_string(),
            );
            // Any number of cells may share one long string.
            room = room
                .checked_sub(16 + text.len() as u64)
                .ok_or_else(too_large)?;
            cells.push((row as usize, column as usize, text));
        }
        sheets.push(cells);
    }
    Ok(sheets)
}

fn read_ods(bytes: &[u8]) -> io::Result<Vec<Vec<SheetCell>>> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let cells = |(_, range): (_, calamine::Range<Data>)| {
        let (top, left) = range.start().unwrap_or_default();
        let cells = range.used_cells();
        cells
            .map(|(row, column, data)| {
                (top as usize + row, left as usize + column, data.to_string())
            })
            .collect()
    };
    Ok(book.worksheets().into_iter().map(cells).collect())
}

/// In a few bytes, an .ods file can repeat a cell a billion times, and calamine would make each.
fn check_repeats(content: &[u8]) -> io::Result<()> {
    let mut reader = quick_xml::Reader::from_reader(content);
    // The far corner of this row and this cell, and of all the cells that hold something.
    let (mut rows, mut columns, mut height, mut width) = (0_u64, 0_u64, 0, 0);
    let (mut row_repeats, mut repeats, mut bytes, mut earlier_sheets) = (1, 1_u64, 0_u64, 0_u64);
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) => {
                let attribute = |name: &str| tag.try_get_attribute(name).ok().flatten();
                let count = |name| {
                    attribute(name)
                        .and_then(|count| count.value.parse().ok())
                        .unwrap_or(1_u64)
                        .min(1 << 20)
                };
                match tag.name().0 {
                    "table:table" => {
                        (earlier_sheets, rows, height, width) =
                            (earlier_sheets + height * width, 0, 0, 0);
                    }
                    "table:table-row" => {
                        row_repeats = count("table:number-rows-repeated");
                        (rows, columns) = (rows + row_repeats, 0);
                    }
                    "table:table-cell" | "table:covered-table-cell" => {
                        let across = count("table:number-columns-repeated");
                        (columns, repeats) = (columns + across, across * row_repeats);
                        if attribute("office:value-type")
                            .or(attribute("table:formula"))
                            .is_some()
                        {
                            (height, width) = (rows, width.max(columns));
                            bytes += repeats
                                .saturating_mul(tag.len() as u64 / 8)
                                .min(LARGEST + 1);
                        }
                    }
                    "text:s" => bytes += repeats.saturating_mul(count("text:c")).min(LARGEST + 1),
                    _ => {}
                }
            }
            Event::Text(text) => {
                bytes += repeats
                    .saturating_mul(text.trim().len() as u64)
                    .min(LARGEST + 1);
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
        if bytes > LARGEST || height.saturating_mul(width) > MOST_CELLS - earlier_sheets {
            return Err(too_large());
        }
    }
}

/// A sheet as its program would save it in CSV. It takes its cells out of `room`.
fn as_csv(cells: Vec<SheetCell>, room: &mut u64) -> io::Result<String> {
    let bounds = |is_counted: &dyn Fn(&str) -> bool| {
        let counted = || cells.iter().filter(|(_, _, text)| is_counted(text));
        let span = |place: fn(&SheetCell) -> usize| {
            Some(counted().map(place).min()?..counted().map(place).max()? + 1)
        };
        span(|cell| cell.0).zip(span(|cell| cell.1))
    };
    let number = |text: &str| text.parse::<usize>().ok().filter(|&number| number <= 25);
    let Some((mut rows, mut columns)) = bounds(&|text| !text.is_empty()) else {
        return Ok(String::new());
    };
    // A sheet does not keep a grid's empty edges, so there must be room for them on either side.
    if let Some((down, across)) =
        bounds(&|text| number(text).is_some()).filter(|(_, across)| across.len() > 2)
    {
        let highest = cells
            .iter()
            .filter_map(|(_, _, text)| number(text))
            .max()
            .unwrap_or_default();
        let size = Layout::SIZES
            .into_iter()
            .find(|&size| size >= highest)
            .unwrap_or_default();
        let framed = bounds(&|text| text.is_empty() || number(text).is_some())
            .filter(|frame| frame.0.len() == size && frame.1.len() == size);
        let widened = |span: std::ops::Range<usize>| {
            span.start.min(span.end.saturating_sub(size))..span.end.max(span.start + size)
        };
        let (down, across) = framed.unwrap_or((widened(down), widened(across)));
        rows = rows.start.min(down.start)..rows.end.max(down.end);
        columns = columns.start.min(across.start)..columns.end.max(across.end);
    }
    *room = room
        .checked_sub((rows.len() as u64).saturating_mul(columns.len() as u64))
        .ok_or_else(too_large)?;
    let mut table = vec![vec![String::new(); columns.len()]; rows.len()];
    for (row, column, text) in cells.into_iter().filter(|(_, _, text)| !text.is_empty()) {
        table[row - rows.start][column - columns.start] = text;
    }
    // An error's line is then the number of its row.
    Ok("\n".repeat(rows.start.min(1 << 20)) + &delimited::write(table.into_iter()))
}
