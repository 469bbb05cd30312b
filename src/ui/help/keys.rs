//! The sheet's rows for the keys and clicks that are in no menu: what to do, and how.

use crate::text::{Text, text};

pub(super) fn mouse() -> Vec<(Text, Text)> {
    vec![
        (text!(keys_cell_first), text!(keys_cell_first_how)),
        (text!(keys_digit_first), text!(keys_digit_first_how)),
        (
            text!(keys_drag),
            if cfg!(target_os = "macos") {
                text!(keys_drag_how_on_macos)
            } else {
                text!(keys_drag_how)
            },
        ),
        (text!(keys_select_none), text!(keys_select_none_how)),
        (text!(keys_mouse_note), text!(keys_mouse_note_how)),
    ]
}

pub(super) fn typing() -> Vec<(Text, Text)> {
    vec![
        (text!(keys_digit), text!(keys_digit_how)),
        (text!(keys_note), text!(keys_note_how)),
        (text!(keys_toggle_notes), text!(keys_toggle_notes_how)),
        (text!(keys_remove_note), text!(keys_remove_note_how)),
        (text!(keys_erase), text!(keys_erase_how)),
        (text!(keys_move), text!(keys_move_how)),
        (text!(keys_extend), text!(keys_extend_how)),
        (text!(keys_focus), text!(keys_focus_how)),
        (text!(keys_back_out), text!(keys_back_out_how)),
    ]
}

pub(super) fn copying() -> Vec<(Text, Text)> {
    vec![
        (text!(keys_skip), text!(keys_skip_how)),
        (text!(keys_take_back), text!(keys_take_back_how)),
        (text!(keys_next_row), text!(keys_next_row_how)),
    ]
}

pub(super) fn drawing() -> Vec<(Text, Text)> {
    vec![
        (text!(keys_cage), text!(keys_cage_how)),
        (text!(keys_next_cage), text!(keys_next_cage_how)),
        (text!(keys_bare_cage), text!(keys_bare_cage_how)),
        (text!(keys_region), text!(keys_region_how)),
        (text!(keys_rule), text!(keys_rule_how)),
        (text!(keys_next_rule), text!(keys_next_cage_how)),
        (text!(keys_undraw), text!(keys_undraw_how)),
    ]
}

pub(super) fn reviewing() -> Vec<(Text, Text)> {
    vec![
        (text!(keys_next_mark), text!(keys_next_mark_how)),
        (text!(keys_correct), text!(keys_correct_how)),
        (text!(keys_switch), text!(keys_switch_how)),
        (text!(keys_switch_all), text!(keys_switch_all_how)),
        (text!(keys_corners), text!(keys_corners_how)),
        (text!(keys_move_corner), text!(keys_move_corner_how)),
        (text!(keys_accept), text!(keys_accept_how)),
        (text!(keys_leave), text!(keys_leave_how)),
    ]
}

pub(super) fn explaining() -> Vec<(Text, Text)> {
    vec![
        (text!(keys_draw), text!(keys_draw_how)),
        (text!(keys_steps), text!(keys_steps_how)),
        (text!(keys_path_ends), text!(keys_path_ends_how)),
    ]
}

pub(super) fn watching() -> Vec<(Text, Text)> {
    vec![
        (text!(keys_play), text!(keys_play_how)),
        (text!(keys_step), text!(keys_step_how)),
        (text!(keys_speed), text!(keys_speed_how)),
        (text!(keys_run_ends), text!(keys_run_ends_how)),
        (text!(keys_next_solution), text!(keys_next_solution_how)),
    ]
}
