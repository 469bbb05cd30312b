use super::*;

fn with_the_example() -> Window {
    let mut window = Window::new();
    window.click("Try an example");
    window
}

#[test]
fn a_hint_is_followed_to_its_end_by_mouse() {
    let mut window = with_the_example();
    window.click_through(&["Hint", "What to look for", "Show the reasoning"]);
    assert!(window.shows("So r5c5 is 7.") && window.board() == GENTLE);
    window.click("Apply");
    assert_eq!(
        window.board().matches('.').count() + 1,
        GENTLE.matches('.').count()
    );
    assert!(window.shows("Next hint") && window.shows("Pause the timer at 0:"));
    window.click_through(&["View", "Timer"]);
    assert!(!window.shows("the timer at"));
}

#[test]
fn pointing_at_a_sentence_draws_the_reasoning_so_far() {
    let mut window = with_the_example();
    window.click_through(&["Hint"; 3]);
    let marks = |window: &Window| window.harness.state().editor.scene().lesson.unwrap().len();
    assert!(marks(&window) > 1);
    window.one_containing("lacks only 7").hover();
    window.settle();
    assert_eq!(marks(&window), 1);
}

#[test]
fn the_solution_is_explained_step_by_step() {
    let mut window = with_the_example();
    window.click_through(&["Learn", "Explain the solution", "Next step"]);
    let filled =
        |window: &Window| GENTLE.matches('.').count() - window.board().matches('.').count();
    assert_eq!(filled(&window), 1);
    window.one_containing("4 Hidden single").click();
    window.settle();
    assert_eq!(filled(&window), 3);
    window.click("Close");
    assert_eq!(window.board(), GENTLE);
}

#[test]
fn why_not_answers_for_the_cell_that_is_clicked() {
    let mut window = with_the_example();
    window.press_all(&[Key::F4]);
    window.click_cell(1, 3);
    window.click("why not 4");
    assert!(window.shows("Row 1 already has its 4, in r1c2."));
}

#[test]
fn a_new_puzzle_is_made_unless_its_level_is_out_of_reach() {
    let mut window = Window::new();
    window.click_through(&[
        "File",
        "New puzzle…",
        "Hard",
        "Size, symmetry and seed…",
        "4×4",
        "Make it",
    ]);
    assert!(window.shows("A 4×4 is never hard") && window.board().len() == 81);
    window.click_through(&["6×6", "Make it"]);
    assert!(window.shows("one solution · Hard") && window.board().len() == 36);
}

#[test]
fn a_booklets_two_sixes_are_separate_choices() {
    let mut window = Window::new();
    window.click_through(&["File", "Print new puzzles…", "6"]);
    let is_on = |node: Node| node.accesskit_node().toggled() == Some(true.into());
    let sixes: Vec<_> = window.all("6").into_iter().map(is_on).collect();
    assert_eq!(sixes, [false, true]);
}
