### --help, which also gives the man pages and the shell completions.

## The program

usage_about = Enter, solve, check, save and open Sudoku puzzles
usage_long_about = Enter, solve, check, save and open Sudoku puzzles.
usage_window = With no command, Ninefold opens its window.
usage_exit_codes = Exit codes: 0 all is well, 1 no solution for `solve`, a broken puzzle for `check`, `explain` or `rate`, or a mistake, 2 a wrong call or unreadable input.
usage_file = A puzzle to open in the window, or a picture of one
# Words after the file. Only zsh's completions show this.
usage_surplus = Caught, so that a misspelt command is blamed and not what follows it

## The commands

usage_solve = Print each puzzle's solution
usage_count = Print how many solutions each puzzle has
usage_check = Judge each puzzle's answers, and say why a puzzle is broken
usage_convert = Write puzzles in another format
usage_explain = Solve each puzzle as a person would, with the reason for every step
usage_explain_available = List every step that applies now, from the answers and notes, and not the whole path
usage_rate = Print each puzzle's level, score and hardest technique
usage_generate = Make new puzzles, each with one solution
usage_completions = Print a script that completes these commands in a shell
usage_completions_shell = The shell that is to read it
usage_manual = Write a man page for the program and for each command
usage_manual_folder = Where to put them

## Options that several commands share

usage_candidates = Take the notes as rules: each cell holds one of its own
usage_every_grid = Read every puzzle in a picture, and not only the main one
usage_input = A file, a photo, a screenshot, a PDF, or a puzzle typed here. Standard input if absent or `-`
usage_algorithm = How to find them
usage_json = Print one JSON object for each puzzle
usage_threads = How many puzzles to work on at once [default and most: one for each core]

## solve

usage_solve_to = How to print the solutions
usage_solve_stats = Tell on standard error how much work each puzzle took
usage_solve_all = Print every solution, as far as --limit
usage_solve_limit = With --all, stop at this many solutions of each puzzle
usage_solve_show_puzzle = Print each puzzle before its solution

## count

usage_count_limit = Stop at this many solutions, and print a `+` after the number

## check

usage_check_answer = A second grid for each puzzle, with `.` where a cell is still open. Its digits are the answers
usage_check_time_limit = Cut each part of a diagnosis short after this long

## convert

usage_convert_to = The format to write
usage_convert_part = What a format with no room for answers gets

## generate

usage_generate_size = The number of cells to a side
usage_generate_level = How hard they are [default: easy, or the lowest level that --technique allows]
usage_generate_variant = Make this kind of puzzle, and not a classic one
usage_generate_technique = Make puzzles that need this technique, by its name in `explain --json`, such as x-wing
usage_generate_symmetry = The pattern that the places of the clues make
usage_generate_count = How many to make
usage_generate_seed = The same seed makes the same puzzles [default: a new one each time]
usage_generate_to = How to print them [default: grid, or ron for a variant]

## Where convert and generate write

usage_output = Write to this file, not to standard output
usage_paper = The paper of a PDF [default: that of the locale]
usage_per_page = How many puzzles go on a page of a PDF [default: 1]
usage_solutions = Put the solutions at the back of a PDF

## The values of options

usage_algorithm_auto = The core solver, which the window uses
usage_part_clues = The clues alone
usage_part_board = The clues and answers together

## Why a value is refused. These follow "invalid value '0' for '--count <N>': ".

usage_bad_size = it must be { $sizes }
usage_bad_count = it must be a whole number, 1 or more
usage_bad_seed = it must be a whole number of up to 19 digits, such as 2024
