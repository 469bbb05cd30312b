use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

fn miss(page: &Page) -> Option<ScanError> {
    scan(&picture(page.image())).err()
}

#[test]
fn a_page_with_no_grid_gives_no_puzzle() {
    let mut dice = fastrand::Rng::with_seed(3);
    let noise = RgbImage::from_fn(400, 300, |_, _| [dice.u8(..); 3].into());
    assert_eq!(scan(&picture(noise)).err(), Some(ScanError::NoGrid));
    assert_eq!(
        miss(&Page::blank(NEWSPRINT).with_prose()),
        Some(ScanError::NoGrid)
    );
}

#[test]
fn no_part_of_another_grid_is_taken_for_a_sudoku() {
    for (cells, heavy) in [(7, 7), (10, 10), (15, 5)] {
        let page = Page::blank(NEWSPRINT).ruled(cells, heavy).printed(GENTLE);
        assert_eq!(miss(&page), Some(ScanError::NoGrid), "{cells} cells");
    }
}

#[test]
fn an_empty_grid_and_one_of_letters_are_told_apart() {
    assert_eq!(miss(&Page::newspaper("")), Some(ScanError::Blank));
    let letters: String = "WHEREARETHEKEYNAMEF".chars().cycle().take(81).collect();
    assert_eq!(miss(&Page::newspaper(&letters)), Some(ScanError::Illegible));
}

#[test]
fn a_table_of_numbers_is_no_puzzle() {
    let mut dice = fastrand::Rng::with_seed(5);
    let table: String = (0..81).map(|_| dice.char('1'..='9')).collect();
    assert_eq!(miss(&Page::newspaper(&table)), Some(ScanError::Illegible));
}

#[test]
fn corners_round_other_print_give_no_puzzle() {
    let letters: String = "WHEREARETHEKEYNAMEF".chars().cycle().take(81).collect();
    let corners = [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)];
    let corners = corners.map(|place| (Vec2::from(place) + page::MARGIN) * page::CELL);
    let found = scan_within(
        &picture(Page::newspaper(&letters).image()),
        Corners(corners),
    );
    assert_eq!(found.err(), Some(ScanError::Illegible));
}

#[test]
fn a_scan_that_is_cancelled_stops() {
    let monitor = Monitor::default();
    monitor.stop();
    let page = picture(Page::newspaper(GENTLE).image());
    assert_eq!(
        crate::scan::scan(&page, Grids::Every, &monitor).err(),
        Some(ScanError::Interrupted)
    );
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn no_size_of_picture_and_no_corners_panic(
        (width, height) in (1..40_u32, 1..300_u32),
        corners in prop::array::uniform4((0..40_u8, 0..40_u8)),
    ) {
        let stripes = RgbImage::from_fn(width, height, |x, y| [(x * y * 37) as u8; 3].into());
        let (stripes, corners) = (picture(stripes), corners.map(|(x, y)| Vec2::new(x.into(), y.into())));
        prop_assert_eq!(scan(&stripes).err(), Some(ScanError::NoGrid));
        if let Ok(found) = scan_within(&stripes, Corners(corners)) {
            prop_assert!(found.draft.confidence.values().all(|chance| (0.0..=1.001).contains(chance)));
        }
    }
}
