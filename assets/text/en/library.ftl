### The errors that a program gets from the library. Each starts small, and has no full stop.

library_input = the input
library_several_puzzles = the input holds several puzzles; `Puzzle::read_all` reads them
library_no_solution = the clues have no solution
library_several_solutions = the clues have several solutions
library_mistake = the answer in { $cell } is wrong
library_stopped = the search was stopped
library_no_cell = the board has no cell in row { $row } and column { $column }, counted from 0
library_no_digit = { $value } is no digit of this puzzle, whose digits are 1 to { $most }
library_holds_a_clue = { $cell } holds a clue
library_bad_size = there is no puzzle of size { $size }: it must be { $sizes }
