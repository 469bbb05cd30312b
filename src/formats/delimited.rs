//! Fields between commas, semicolons or tabs, as sheets and tables have them.

/// The fields of one record, and the line that it starts on.
pub(super) struct Record<'a> {
    pub line: &'a str,
    pub fields: csv::StringRecord,
    /// The text after the record.
    pub rest: &'a str,
}

impl Record<'_> {
    /// Empty past the last one.
    pub fn field(&self, column: usize) -> &str {
        self.fields.get(column).unwrap_or_default()
    }
}

/// The delimiter that `line` has most of, if it has any.
pub(super) fn delimiter_of(line: &str) -> Option<u8> {
    let count = |delimiter: &u8| line.bytes().filter(|byte| byte == delimiter).count();
    let best = [b',', b';', b'\t'].into_iter().max_by_key(count);
    best.filter(|delimiter| count(delimiter) > 0)
}

/// Blank lines are passed over.
pub(super) fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Record<'_>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .buffer_capacity(512)
        .from_reader(text.as_bytes());
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut fields = csv::StringRecord::new();
        while fields.len() < 2 && fields.iter().all(str::is_empty) {
            reader.read_record(&mut fields).ok()?.then_some(())?;
        }
        let is_blank = |line: &&str| line.trim_matches(' ').is_empty();
        let line = rest.split('\n').find(|line| !is_blank(line))?;
        rest = text.get(usize::try_from(reader.position().byte()).ok()?..)?;
        Some(Record { line, fields, rest })
    })
}

/// A table as CSV, for the readers of that. Short rows are filled up, as a spreadsheet saves them.
pub(crate) fn write(rows: impl Iterator<Item = Vec<String>>) -> String {
    let rows: Vec<Vec<String>> = rows.collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or_default();
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in &rows {
        // The rows are of one length, and memory takes any write.
        let _ = writer
            .write_record((0..width).map(|column| row.get(column).map_or("", String::as_str)));
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// Keeps a spreadsheet from running a title as a formula, or taking it for a number.
pub(super) fn as_text(title: &str) -> String {
    let is_harmless = title.starts_with(char::is_alphabetic) && title.chars().count() > 1;
    format!("{}{title}", if is_harmless { "" } else { "'" })
}

/// Undoes [`as_text`].
pub(super) fn text_of(field: &str) -> &str {
    field.strip_prefix('\'').unwrap_or(field)
}
