//! Where boards and their captions go, on a page or in a picture.

use super::board;
use super::drawing::{BLACK, Drawing, FontStyle, GREY, Label, Point};
use super::setup::PageSetup;
use super::typesetter::Typesetter;
use crate::grid::{DigitStyle, Game};
use crate::text::{Text, one_line};

/// Wider than any printer needs.
const MARGIN: f32 = 48.0;
const GUTTER: f32 = 26.0;

/// A caption's height with the space under it, in ems.
const CAPTION: f32 = 1.7;

/// The size of a footnote, against that of the caption.
const FOOTNOTE: f32 = 0.8;

/// A board and what is written above it.
pub(crate) struct CaptionedBoard {
    pub caption: String,
    pub game: Game,
}

/// `number` is printed at the foot.
pub(super) fn page(
    boards: &[CaptionedBoard],
    setup: PageSetup,
    number: Option<usize>,
    digits: DigitStyle,
    typesetter: &mut Typesetter,
) -> Drawing {
    let mut drawing = Drawing::new(setup.paper.size());
    let columns = setup.per_page.columns();
    let rows = setup.per_page.count() / columns;
    let caption_size = if columns == 1 { 14.0 } else { 10.5 };
    let share = |length: f32, count: usize| (length - 2.0 * MARGIN + GUTTER) / count as f32;
    let (width, height) = (share(drawing.width, columns), share(drawing.height, rows));
    let side = (width - GUTTER).min(height - GUTTER - CAPTION * caption_size);
    // A lone board sits high, where the eye expects it.
    let drop = (height - GUTTER - CAPTION * caption_size - side).min(60.0) / 2.0;
    for (index, captioned) in boards.iter().enumerate() {
        let left = MARGIN + (index % columns) as f32 * width + (width - GUTTER - side) / 2.0;
        let top = MARGIN + (index / columns) as f32 * height + drop + CAPTION * caption_size;
        caption(
            &mut drawing,
            &captioned.caption,
            (left, top),
            (caption_size, side),
            typesetter,
        );
        board::draw(&mut drawing, &captioned.game, digits, (left, top), side);
        let footnote_size = FOOTNOTE * caption_size;
        let corner = (left, top + side + (CAPTION + 0.3) * footnote_size);
        caption(
            &mut drawing,
            &footnote(&captioned.game),
            corner,
            (footnote_size, side),
            typesetter,
        );
    }
    let foot = (drawing.width / 2.0, drawing.height - MARGIN / 2.0 - 2.0);
    drawing.labels.extend(number.map(|number| Label {
        text: number.to_string(),
        at: foot,
        is_centred: true,
        size: 9.0,
        style: FontStyle::Regular,
        colour: GREY,
    }));
    drawing
}

/// Writes `text` in the top margin of a page.
pub(super) fn add_heading(page: &mut Drawing, text: &str, typesetter: &mut Typesetter) {
    let room = page.width - 2.0 * MARGIN;
    caption(page, text, (MARGIN, MARGIN - 1.0), (14.0, room), typesetter);
}

/// One board, with a narrow margin.
pub(super) fn picture(game: &Game, digits: DigitStyle, typesetter: &mut Typesetter) -> Drawing {
    let (margin, caption_size) = (12.0, 18.0);
    let cells = game.layout().size() as f32 + 2.0 * game.layout().sketch().margin;
    let side = cells * (450.0 / cells).max(32.0).round();
    let has_title = !one_line(game.title()).is_empty();
    let top = margin
        + if has_title {
            (CAPTION * caption_size).round()
        } else {
            0.0
        };
    let (footnote, footnote_size) = (footnote(game), FOOTNOTE * caption_size);
    let bottom = top
        + side
        + if footnote.is_empty() {
            0.0
        } else {
            (CAPTION * footnote_size).round()
        };
    let mut drawing = Drawing::new((side + 2.0 * margin, bottom + margin));
    caption(
        &mut drawing,
        game.title(),
        (margin, top),
        (caption_size, side),
        typesetter,
    );
    board::draw(&mut drawing, game, digits, (margin, top), side);
    caption(
        &mut drawing,
        &footnote,
        (margin, bottom + 0.3 * footnote_size),
        (footnote_size, side),
        typesetter,
    );
    drawing
}

/// Paper has no other way to tell of a rule such as anti-knight.
fn footnote(game: &Game) -> String {
    Text::joined(" · ", game.layout().rules().invisible_rule_names()).to_string()
}

/// Writes `text` just above `corner`. A long one is set smaller, and then cut.
fn caption(
    drawing: &mut Drawing,
    text: &str,
    corner: Point,
    (size, room): (f32, f32),
    typesetter: &mut Typesetter,
) {
    let mut text = one_line(text);
    if text.is_empty() {
        return;
    }
    let at = (corner.0, corner.1 - 0.65 * size);
    let mut width = |text: &str| typesetter.set(text, FontStyle::Bold).width;
    let (fitting, least) = (room / width(&text), 0.7 * size);
    if fitting < least {
        let ends: Vec<usize> = text.char_indices().map(|(end, _)| end).collect();
        let cut = |end: usize| format!("{}…", text[..end].trim_end());
        let kept = ends.partition_point(|&end| width(&cut(end)) * least <= room);
        text = cut(ends[kept.saturating_sub(1)]);
    }
    let size = fitting.clamp(least, size);
    drawing.labels.push(Label {
        text,
        at,
        is_centred: false,
        size,
        style: FontStyle::Bold,
        colour: BLACK,
    });
}
