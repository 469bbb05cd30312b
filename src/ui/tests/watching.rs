use super::*;

fn watching_the_example() -> Window {
    let mut window = Window::new();
    window.click_through(&["Try an example", "Learn", "Watch an algorithm"]);
    window
}

#[test]
fn a_run_is_stepped_and_finished_by_mouse() {
    let mut window = watching_the_example();
    window.click_through(&["Step forward", "Step forward"]);
    assert!(window.shows("1 does not fit r1c1") && window.shows("Rejections: 1"));
    assert_eq!(window.reads(1, 1), "empty, 1 rejected");
    assert_eq!(window.reads(1, 4), "clue 1, blocks");
    window.click("Step back");
    assert_eq!(window.reads(1, 1), "empty, trying 1");

    window.click_through(&["Algorithm: Backtracking", "Propagation", "Heat map"]);
    window.click("Jump to the end");
    assert_eq!(window.board(), GENTLE_SOLVED);
    assert_eq!(window.reads(1, 1), "deduction 7");
    window.click("Find the next solution");
    assert!(window.shows("It found 1 solution in all"));
    window.click("Close");
    assert_eq!(window.board(), GENTLE);
}

#[test]
fn the_keys_play_and_write_nothing() {
    let mut window = watching_the_example();
    window.press_all(&[
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowLeft,
    ]);
    assert!(window.shows("Steps: 2"));
    window.press_all(&[Key::ArrowDown; 3]);
    assert!(window.shows("1 step a second"));
    window.press_all(&[Key::Home, Key::Space]);
    window.until_shown("Steps: 2");
    window.press_all(&[Key::End]);
    assert_eq!(window.reads(1, 1), "guess 7");
    window.types("5");
    window.press_all(&[Key::Delete, Key::Escape]);
    assert_eq!(window.board(), GENTLE);
}

#[test]
fn a_row_of_the_comparison_leads_to_its_algorithm() {
    let mut window = watching_the_example();
    window.click("Compare");
    assert!(window.shows("Propagation, solved, Guesses 0, Backtracks 0, Time"));
    window.one_containing("Naive, unfinished").click();
    window.settle();
    window.click_through(&["Try one it can finish", "Jump to the end"]);
    assert_eq!(window.board(), "1243342143122134");
    window.click("Back to my puzzle");
    assert_eq!(window.board(), GENTLE);
}
