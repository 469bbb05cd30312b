### My puzzles: its list, statistics and replays, and trouble with its store.

## The list

mine_title = My puzzles
mine_none = Nothing is here yet. Every puzzle that you type, scan or work on is kept here by itself.
mine_unreadable = My puzzles cannot be read: { $cause }.
mine_search_hint = { $count ->
    [one] Search { $count } puzzle
   *[other] Search { $count } puzzles
}
mine_recent = Recent
mine_by_name = A–Z
mine_standing = { $standing ->
    [reviewing] picture to review
    [started] in progress
    [solved] solved
   *[shown] solution shown
}
mine_percent = { $percent }%
mine_place_in_file = { $file }, no. { $number }
mine_days_ago = { $days ->
    [0] Today at { $time }
    [1] Yesterday
   *[other] { $days } days ago
}
mine_place_in_paste = Pasted, no. { $number }
mine_try_again = Try again
daily_title = Daily { $level }, { $date }

## Renaming and deleting

mine_rename = Rename…
mine_delete = Delete
mine_undo_delete = Undo delete
mine_renamed = Renamed
mine_deleted = { $count ->
    [one] Deleted { $count } puzzle
   *[other] Deleted { $count } puzzles
}
mine_restored = { $count ->
    [one] { $count } puzzle is back
   *[other] { $count } puzzles are back
}
mine_emptied = My puzzles is empty
mine_not_changed = Nothing was changed
form_rename = Rename the puzzle
form_rename_it = Rename
form_empty = Empty My puzzles?
form_empty_detail = Every puzzle in it is deleted, with its history and your statistics, and the board is cleared. Your files stay as they are.
form_empty_caveat = This cannot be undone. To keep a copy, use My puzzles → Export all first.
form_empty_it = Delete everything

## Coming back to a puzzle

offer_continue = Continue your puzzle
offer_reopen = Open the file…
offer_choose_reading = Choose a reading…
offer_read_again = Read the picture again
file_work_on_picture = You have worked on this picture before.
file_lacks_unstored = It lacks the work that My puzzles could not keep. Use Save for that.
file_welcome_back = Welcome back
file_welcome_back_detail = This is just where you left off.
file_is_behind = This is later work than “{ $name }” has.
file_reverted = This puzzle is as the file has it
file_reverted_detail = Your later work is still in My puzzles.
file_not_reverted_detail = Going back would lose your work. Save it under another name first.
file_changed = The file has changed
file_changed_detail = This is your work. “{ $name }” has something else now, and is left as it is.
file_gone = The file cannot be read
file_gone_detail = Your work is here, but “{ $name }” is not where it was, or does not open.
file_not_resumed = Could not open the puzzle
review_left = The picture is in My puzzles
review_left_detail = Its review can go on from there.
file_storing = Keeping your work…
card_cleared_is_kept = The last one is in My puzzles.
question_file_changed = The file has changed
question_file_changed_detail = You have unsaved work on “{ $name }”, and the file has been changed since. Both are kept, whichever you open.
question_my_work = Open my work
question_file_version = Open the file's version

## Importing

dialog_import = Import into My puzzles
question_import = Import
file_is_export = This is an export of My puzzles
file_is_export_detail = These are only its puzzles. To get their histories and times back too, use My puzzles → Import.
file_importing = Importing…
file_imported = { $count ->
    [0] Nothing new to import
    [one] Imported { $count } puzzle
   *[other] Imported { $count } puzzles
}
file_import_known = { $count ->
    [one] { $count } was in My puzzles already.
   *[other] { $count } were in My puzzles already.
}
file_import_unreadable = { $count ->
    [one] { $count } is unreadable.
   *[other] { $count } are unreadable.
}
file_import_fault = { $name }: { $cause }.
file_not_imported = Nothing was imported
file_import_cancelled = The puzzles that were imported so far stay. Import the file again for the rest.
file_import_too_long = it is longer than the { $mebibytes } MiB that can be imported
file_would_replace_store = this file is My puzzles itself
store_not_an_export = it is not an export of My puzzles. To work on the puzzles in it, use File → Open
store_import_fault = line { NUMBER($line, useGrouping: "false") }: { $cause }
store_no_history = this puzzle has no History after it
store_history_does_not_fit = the history does not fit the puzzle

## Trouble with the store. Each cause is a clause.

store_failing = Your work is not being kept
store_failing_detail = Ninefold cannot write to My puzzles: { $cause }. Play on, and use Save to keep your work. The store is { $path }
store_disk_full = the disk is full
store_read_only = it is read-only
store_cannot_open = its file cannot be opened or made
store_locked = another program has locked it
store_newer = it was made by a newer Ninefold, and is left untouched
store_damaged = it is damaged
store_no_answer = its disk does not answer
store_bad_puzzle = what is kept of this puzzle is damaged ({ $cause })
store_puzzle_gone = that puzzle has been deleted
store_set_aside = My puzzles was damaged
store_set_aside_detail = It has started afresh. The damaged store is kept at { $path }
store_forked = Another window has this puzzle too
store_forked_detail = It has been worked on there as well, so My puzzles keeps both.

## Statistics

statistics_other_kind = { CAPITAL($level) }, { $kind }
statistics_solved = Solved
statistics_best = Best
statistics_median = Median
statistics_no_time = –
statistics_note = A puzzle on which Solve or Reveal was used sets no time. Each plot shows the latest solves from left to right, and lower is faster.
statistics_plot_tip = { $first } to { $last }
# For a screen reader.
statistics_row = { $name }: { $solved } solved
statistics_timed_row = { $name }: { $solved } solved, best { $best }, median { $median }, latest { $latest }

## Replay

offer_replay = Replay
offer_first_mistake = Go to it
offer_stop_replay = Stop the replay
replay_title = Replay
replay_slider = Move
replay_start = { $count ->
    [one] { $count } move to replay
   *[other] { $count } moves to replay
}
replay_move = Move { $number } of { $count }
replay_move_at = Move { $number } of { $count }, at { $time }
replay_unjudged = Mistakes are marked only where the clues have one solution.
replay_flawless = None of these moves is a mistake. Moves that you took back with Undo are left out.
replay_mistake_at = The first mistake is at move { $number }.
replay_this_mistake = This is the first mistake: { $digit } in { $cell }.
replay_refusal = This is a replay
replay_refusal_detail = Stop it to work on your board.
replay_nothing = Nothing to replay
replay_nothing_detail = No move has been made on this puzzle here.
