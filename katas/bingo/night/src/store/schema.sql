-- The night. `head` is a running hash of the other three, whose rows are never changed.
CREATE TABLE setup (json TEXT NOT NULL) STRICT;
CREATE TABLE decks (game INTEGER PRIMARY KEY, cells BLOB NOT NULL) STRICT;
CREATE TABLE events (id INTEGER PRIMARY KEY, entry TEXT NOT NULL) STRICT;
CREATE TABLE head (link BLOB NOT NULL) STRICT;

-- The hall. A `book` is an index among the night's ids, and a `game` counts from 1.
CREATE TABLE hall (host TEXT NOT NULL, joining TEXT NOT NULL) STRICT;
CREATE TABLE players (book INTEGER PRIMARY KEY, name TEXT NOT NULL, key BLOB NOT NULL UNIQUE) STRICT;
CREATE TABLE codes (code TEXT PRIMARY KEY, book INTEGER UNIQUE) STRICT;
CREATE TABLE marks (book INTEGER, game INTEGER, numbers BLOB NOT NULL, PRIMARY KEY (book, game)) STRICT;
CREATE TABLE requests (id TEXT PRIMARY KEY, action TEXT NOT NULL, answer TEXT NOT NULL) STRICT;
