-- Version 2 of My puzzles. Games may be variants, and edits may change their rules.

-- A variant's layout as a saved file has it. It is empty for a classic puzzle.
ALTER TABLE puzzles ADD COLUMN rules TEXT NOT NULL DEFAULT '';
