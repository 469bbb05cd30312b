-- Version 3 of My puzzles. A puzzle that was read from a picture keeps the part that shows it.

CREATE TABLE originals (
    puzzle INTEGER PRIMARY KEY REFERENCES puzzles ON DELETE CASCADE,
    -- RON: the game as it was read, just as a saved file has it, and the doubts about that.
    game TEXT NOT NULL,
    doubts TEXT NOT NULL,
    -- The grid alone, straightened.
    jpeg BLOB NOT NULL
) STRICT;
