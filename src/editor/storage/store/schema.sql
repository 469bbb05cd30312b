-- Version 1 of My puzzles. Moments are in milliseconds since 1970. See docs/my-puzzles.md.

-- A pasted collection has no file to be read from again, so it is kept here.
CREATE TABLE pastes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    puzzles TEXT NOT NULL UNIQUE
) STRICT;

-- All that the list shows, and no more, so that it is quick to read.
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    version INTEGER NOT NULL,
    started INTEGER NOT NULL,
    played INTEGER NOT NULL,
    deleted INTEGER,
    file TEXT,
    paste INTEGER REFERENCES pastes,
    place INTEGER,
    title TEXT NOT NULL,
    box_rows INTEGER NOT NULL,
    box_columns INTEGER NOT NULL,
    clues TEXT NOT NULL,
    -- A letter for each cell: c for a clue, a for an answer, s for the solver's digit.
    inks TEXT NOT NULL,
    standing TEXT NOT NULL,
    seconds INTEGER NOT NULL,
    -- NULL until the clues are rated, and empty if they have no level.
    level TEXT,
    solved INTEGER,
    solved_seconds INTEGER
) STRICT;
CREATE INDEX puzzles_by_file ON puzzles (file) WHERE file IS NOT NULL;
CREATE INDEX puzzles_by_paste ON puzzles (paste) WHERE paste IS NOT NULL;
CREATE INDEX puzzles_by_start ON puzzles (started);
CREATE INDEX puzzles_by_play ON puzzles (played);
CREATE INDEX deleted_puzzles ON puzzles (deleted) WHERE deleted IS NOT NULL;

-- These two hold RON. A game is just as a saved file has it.
CREATE TABLE games (
    puzzle INTEGER PRIMARY KEY REFERENCES puzzles ON DELETE CASCADE,
    game TEXT NOT NULL,
    details TEXT NOT NULL
) STRICT;
CREATE TABLE edits (
    puzzle INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    number INTEGER NOT NULL,
    edit TEXT NOT NULL,
    PRIMARY KEY (puzzle, number)
) STRICT, WITHOUT ROWID;

-- Only until the review ends.
CREATE TABLE pictures (
    puzzle INTEGER PRIMARY KEY REFERENCES puzzles ON DELETE CASCADE,
    png BLOB NOT NULL
) STRICT;

-- What was open last: a kept puzzle, or a place in a file that was only looked at.
CREATE TABLE last_open (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    puzzle INTEGER REFERENCES puzzles ON DELETE CASCADE,
    file TEXT,
    place INTEGER
) STRICT;

-- Recovery files that have been brought in, and are not known to be removed yet.
CREATE TABLE recovered (
    name TEXT PRIMARY KEY,
    contents BLOB NOT NULL
) STRICT;
