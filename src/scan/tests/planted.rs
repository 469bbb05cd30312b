//! A wrong answer that is put in a picture must come out of it still wrong.

use std::fs::{self, File};
use std::path::PathBuf;

use super::*;
use crate::grid::Cell;
use crate::scan::mesh::Mesh;

#[test]
fn wrong_answers_survive_in_drawn_handwriting() {
    let (mut dice, mut doubted) = (fastrand::Rng::with_seed(4), 0);
    for seed in 20..23 {
        // Ten at once, each one more than is right.
        let (mut answers, mut planted) = (gentle_answers(), Vec::new());
        let open = answers.char_indices().filter(|&(_, symbol)| symbol != '.');
        for (index, symbol) in dice.choose_multiple(open.collect::<Vec<_>>(), 10) {
            let (place, wrong) = (
                (index / 9 + 1, index % 9 + 1),
                digit(symbol as usize % 48 % 9 + 1),
            );
            answers = changed(&answers, place, wrong.symbol());
            planted.push((cell(place.0, place.1), wrong));
        }
        let draft =
            read(Camera::any(seed).shoot(&Page::newspaper(GENTLE).written(&answers).image()));
        assert_eq!(draft.game.clues().to_string(), GENTLE);
        for (cell, wrong) in planted {
            assert_eq!(draft.game.at(cell).answer, Some(wrong), "{cell}");
            doubted += usize::from(draft.doubts[cell].is_some());
        }
    }
    // Check shows an answer that is in doubt, and does not judge it.
    assert!(doubted <= 3, "{doubted} of 30 would not be judged");
}

/// Paints the inside of the cell `from` over that of the cell `to`.
fn transplanted(photo: &Picture, mesh: &Mesh, from: Cell, to: Cell) -> Picture {
    let mut image = RgbImage::clone(photo);
    for step in 0..300 * 300 {
        let place = Vec2::new((step % 300) as f32, (step / 300) as f32) / 300.0 * 0.9 + 0.05;
        let colour = photo.colour_at(mesh.point_in(from, place)) * 255.0;
        let point = mesh.point_in(to, place).min(photo.size() - 1.0);
        image.put_pixel(
            point.x as u32,
            point.y as u32,
            colour.to_array().map(|c| c as u8).into(),
        );
    }
    picture(image)
}

#[test]
#[ignore = "it needs the folder of photos that PHOTOS names"]
fn wrong_answers_survive_in_real_handwriting() {
    let folder = PathBuf::from(std::env::var_os("PHOTOS").unwrap());
    let labels = fs::read_to_string(folder.join("labels.tsv")).unwrap();
    let (mut planted, mut doubted) = (0, 0);
    for row in labels.lines().filter(|row| row.contains("\tpen\t")) {
        let [name, _, clues, board, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let (clues, board) = (crate::testing::grid(clues), crate::testing::grid(board));
        let file = File::open(folder.join(name)).unwrap();
        let photo = decode(image::ImageFormat::Jpeg, file).unwrap();
        let mesh = scan(&photo).unwrap().mesh;
        let written: Vec<_> = board
            .filled()
            .filter(|&(cell, _)| clues.get(cell).is_none())
            .collect();
        let pairs = written
            .iter()
            .zip(&written[1..])
            .filter(|(from, to)| from.1 != to.1);
        for (&(from, _), &(to, right)) in pairs.step_by(8) {
            let draft = scan(&transplanted(&photo, &mesh, from, to)).unwrap().draft;
            let answer = draft.game.at(to).answer;
            assert!(
                answer.is_some_and(|answer| answer != right),
                "{name}, {from} to {to}: {answer:?}"
            );
            planted += 1;
            doubted += usize::from(draft.doubts[to].is_some());
        }
    }
    assert!(planted >= 10, "only {planted} were planted");
    assert!(
        4 * doubted <= planted,
        "{doubted} of {planted} would not be judged"
    );
}
