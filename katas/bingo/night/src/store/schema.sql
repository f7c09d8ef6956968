-- The night. `head` is a running hash of the other three, whose rows are never changed.
CREATE TABLE setup (json TEXT NOT NULL) STRICT;
CREATE TABLE decks (game INTEGER PRIMARY KEY, cells BLOB NOT NULL) STRICT;
CREATE TABLE events (id INTEGER PRIMARY KEY, entry TEXT NOT NULL) STRICT;
CREATE TABLE head (link BLOB NOT NULL) STRICT;
