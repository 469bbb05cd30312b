### What the commands print. A message for standard error follows "ninefold: ", so it starts with
### a small letter and has no full stop.

## In place of a result, or above it. Scripts look for the first two.

command_no_solution = no solution
command_unreadable = unreadable
command_puzzle_heading = Puzzle { NUMBER($number, useGrouping: "false") }

## What an input is called when it is not a file

command_standard_input = standard input
command_empty_argument = the empty argument
command_typed_argument = the argument (no file has that name)

## Remarks on the input. $name is a file's name, or one of the three above.

command_type_puzzles = { $is_windows ->
    [true] type or paste puzzles, then press Ctrl+Z and Enter
   *[false] type or paste puzzles, then press Ctrl+D
}
command_remark_on_puzzle = puzzle { NUMBER($number, useGrouping: "false") }: { $remark }
command_remark_on_input = { $name }: { $remark }
command_several_grids = the most prominent of its { SPELLED($count) } grids was read; --every-grid reads every puzzle
command_copied_by_hand = all its digits are handwritten, and were taken for clues
# $kind says what is doubtful about the cell's reading.
command_doubtful_cell = { $cell } is { $kind }: { $explanation }

## Why a command ends early. $format is a value of --to.

command_cannot_write_output = cannot write the output: { $reason }
command_cannot_write_file = cannot write { $file }: { $reason }
command_not_written = { $file } was not written
command_not_text = this format is not text. Send it to a file, as with `> puzzle.{ $extension }`
command_only_for_pdf = --paper, --per-page and --solutions are for --to pdf
command_one_grid_only = --to { $format } holds one grid, and --all and --show-puzzle print more; --to pdf holds them
command_no_threads = cannot start threads: { $reason }
command_unknown = `{ $word }` is not a command, and the window opens one file at a time; see --help
command_no_window = this build has no window. Build with the `gui` feature, or see --help

## The parts of the progress line

command_progress_time = { NUMBER($seconds, useGrouping: "false") } s
command_progress_puzzles = { $puzzles ->
    [one] { $puzzles } puzzle done
   *[other] { $puzzles } puzzles done
}
command_progress_steps = { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
command_progress_stop = Ctrl+C stops

## solve

command_several_solutions = there are several solutions; this is one of them
command_all_solutions = { $count ->
    [one] { $count } solution in all
   *[other] { $count } solutions in all
}
command_limit_reached = { $count ->
    [one] stopped at { $count } solution, and there may be more; --limit sets how many
   *[other] stopped at { $count } solutions, and there may be more; --limit sets how many
}
command_clues_conflict = the clues conflict: { $conflict }
command_clues_unsolvable = the clues have no solution, though none conflict
command_long_search = { $is_hopeless ->
    [true] naive cannot finish in a lifetime.
   *[false] naive needs a long time for this.
}
# A command to type follows on the next line.
command_long_search_advice = It has started, and Ctrl+C stops it. For one that it can finish, try

## solve --stats. $stats is one of the last two, which scripts read.

command_stats_to_first = { $algorithm }, to the first solution: { $stats }
command_stats_so_far = { $algorithm }, so far: { $stats }
command_stats_in_all = { $algorithm }, in all: { $stats }
command_stats_core = guesses { $guesses }, time { $milliseconds } ms
command_stats_textbook = placements { $placements }, backtracks { $backtracks }, guesses { $guesses }, deductions { $deductions }, tries { $tries }, rejections { $rejections }, steps { $steps }, time { $milliseconds } ms

## convert. $loss is a clause such as "the notes are left out".

command_loss = with --to { $format }, { $loss }
command_answers_lost = with --to { $format }, { $loss }; --part board writes the answers too

## explain and rate

command_step = { NUMBER($number, useGrouping: "false") }. { CAPITAL($technique) }. { $lesson }
command_solved = Solved.
command_no_step = No step applies here.
command_position_unsolvable = this position has no solution, so its steps may disagree
command_broken_several = broken: it has several solutions
command_broken_unsolvable = broken: it has no solution
command_broken_conflict = broken: { $conflict }
command_broken_advice = the puzzle is broken; `ninefold check` says why

## check: the clues

command_check_doubtful = { $count ->
    [one] The picture is unclear at { $cells }, so an answer there is not judged.
   *[other] The picture is unclear at { $cells }, so answers there are not judged.
}
command_check_valid = This is a valid Sudoku.
command_check_unique = The clues have one solution.
command_check_no_clues = There are no clues.
command_check_unsolvable = The clues have no solution.
# "They" are the solutions.
command_check_differences = They differ at { $cells }.
command_check_dispute = The answer grid has { $digit } at { $cell }, but the clue is { $clue }.
command_check_repairs = A clue may be miscopied. Each of these leaves one solution:
command_check_repairs_in_variant = Something may be miscopied. Each of these leaves one solution:
command_check_repair = { $rank }. { $action }
command_check_repair_with_merits = { $rank }. { $action } ({ $merits })
command_check_no_repair = No single repair was found.
command_check_contradiction_in_variant = What is given or drawn at these cells cannot all be right: { $cells }.
command_check_compare_rules = No place was found to blame. Compare the kind of puzzle, and any cages or regions, with the original.
command_candidates_decide = its clues have several solutions, and its candidates would decide it; --candidates makes them rules
command_check_contradiction = These clues cannot all be right: { $cells }.
command_check_conflict = Conflict: { $conflict }.
command_check_cut_short = the diagnosis was cut short; --time-limit gives it longer

## check: the answers

command_check_unjudged = The answers cannot be judged until the clues are mended.
command_check_mistakes = { $count ->
    [one] { $count } mistake: { $cells }.
   *[other] { $count } mistakes: { $cells }.
}
command_check_mistakes_if_clues_right = { $count ->
    [one] If the clues are right, { $count } mistake: { $cells }.
   *[other] If the clues are right, { $count } mistakes: { $cells }.
}
command_check_no_mistake_if_clues_right = If the clues are right, there is no mistake.
command_check_solved = Solved: every answer is right.
command_check_no_mistake_in_time = No mistake was found in the time.
command_check_right_so_far = The answers are right so far.
command_check_lost_notes = The notes at { $cells } have lost the true digit.

## check --answer

command_standard_input_twice = the puzzles and --answer cannot both come from standard input
command_bad_answer = --answer: { $reason }
command_answer_missing = --answer has no grid for puzzle { NUMBER($number, useGrouping: "false") }
command_answer_surplus = --answer: grid { NUMBER($number, useGrouping: "false") } has no puzzle
# $answer and $puzzle are sizes, such as "9×9".
command_answer_other_size = --answer: grid { NUMBER($number, useGrouping: "false") } is { $answer }, but its puzzle is { $puzzle }
# $puzzles and $grids are the next two.
command_unpaired = the input has { $puzzles }, but --answer has { $grids }; it needs one for each
command_puzzles = { $is_exact ->
    [true] { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
   *[false] at least { $count } puzzles
}
command_grids = { $is_exact ->
    [true] { $count ->
        [one] { $count } grid
       *[other] { $count } grids
    }
   *[false] at least { $count } grids
}
