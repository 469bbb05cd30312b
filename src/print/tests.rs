use super::drawing::FontStyle;
use super::*;
use crate::grid::{Colour, Layout, NoteKind};
use crate::testing::{GENTLE, cell, digit, grid};

#[test]
fn boards_and_captions_keep_to_the_page_and_apart() {
    let mut typesetter = Typesetter::new().unwrap();
    for (paper, per_page) in [Paper::A4, Paper::Letter]
        .into_iter()
        .flat_map(|paper| PerPage::ALL.map(|n| (paper, n)))
    {
        let captioned = |_| CaptionedBoard {
            caption: "Wide ".repeat(100),
            game: Game::empty(&Layout::default()),
        };
        let boards: Vec<CaptionedBoard> = (0..per_page.count()).map(captioned).collect();
        let page = pages::page(
            &boards,
            PageSetup { paper, per_page },
            None,
            DigitStyle::Usual,
            &mut typesetter,
        );
        let areas = page
            .lines
            .chunks(20)
            .zip(&page.labels)
            .map(|(lines, caption)| {
                let (right, bottom) = lines.last().unwrap().to;
                let end = caption.at.0
                    + typesetter.set(&caption.text, FontStyle::Bold).width * caption.size;
                assert!(caption.text.ends_with('…') && end <= right);
                (caption.at.0..right, caption.at.1 - caption.size..bottom)
            });
        let areas: Vec<_> = areas.collect();
        assert_eq!(areas.len(), per_page.count());
        for (index, (across, down)) in areas.iter().enumerate() {
            assert!(across.start.min(down.start) > 36.0);
            assert!((page.width - across.end).min(page.height - down.end) > 36.0);
            assert!(
                areas[..index]
                    .iter()
                    .all(|(left, above)| left.end < across.start || above.end < down.start)
            );
        }
    }
}

#[test]
fn a_picture_has_ink_where_the_digits_are_and_answers_in_blue() {
    let mut game = Game::from_clues(&grid(GENTLE));
    game.set_answer(cell(1, 1), Some(digit(7)));
    let picture = bitmap(&game, DigitStyle::Usual).unwrap();
    let [width, height] = picture.size();
    assert_eq!((width, height), (948, 948));
    let (pixels, _) = picture.rgba().as_chunks::<4>();
    for cell in game.layout().cells() {
        let inside = |index: usize| 24 + 100 * index + 10..24 + 100 * index + 90;
        let area = inside(cell.row())
            .flat_map(|y| inside(cell.column()).map(move |x| pixels[y * width + x]));
        let expected = match (game.at(cell).clue, game.at(cell).answer) {
            (Some(_), _) => drawing::BLACK,
            (_, Some(_)) => drawing::BLUE,
            _ => [255; 3],
        };
        assert_eq!(area.min().unwrap()[..3], expected, "{cell}");
    }
}

#[test]
fn marks_are_drawn_with_their_shapes_and_in_the_digits_that_were_chosen() {
    let mut game = Game::empty(&Layout::with_boxes(4, 4).unwrap());
    game.set_colour(cell(1, 1), Some(Colour::Blue));
    game.set_notes_of_kind(cell(1, 1), NoteKind::Corner, digit(12).into());
    game.set_note_colour((cell(1, 1), digit(12)), Some(Colour::Green));
    let drawing = pages::picture(&game, DigitStyle::Numbers, &mut Typesetter::new().unwrap());
    let corners: Vec<usize> = drawing
        .patches
        .iter()
        .map(|patch| patch.corners.len())
        .collect();
    assert_eq!(
        corners,
        [4, 3, 4],
        "the cell, its triangle, and the note's square"
    );
    assert!(
        matches!(&drawing.labels[..], [note] if note.text == "12" && note.style == FontStyle::Italic)
    );
}

#[test]
fn a_title_is_set_whole_whichever_fonts_the_system_has() {
    let title = "Sunday שלום 数独 ♞ \u{10FFFD}";
    let mut typesetter = Typesetter::new().unwrap();
    let shaped = typesetter.set(title, FontStyle::Bold);
    let pieces: Vec<&str> = shaped.runs.iter().map(|run| run.text.as_str()).collect();
    assert_eq!(pieces.concat(), title);
    assert_eq!(shaped.runs[0].face, FontStyle::Bold as usize);
    assert!(shaped.runs.iter().all(|run| !run.glyphs.is_empty()));
}

#[test]
fn a_rule_with_no_drawing_is_named_under_the_board() {
    let rules = r#"Diagonal(Rising), Odd(cell: "r1c1"), AllX(), AntiKnight()"#;
    let game = Game::from_clues(&crate::testing::variants::drawn("", rules));
    let named = ">Every X given · Anti-knight<";
    assert!(svg(&game, DigitStyle::Usual).unwrap().contains(named));
}
