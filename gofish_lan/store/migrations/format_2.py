"""The tables of format 2. docs/storage.md says what a row of each is."""

SCHEMA = """
CREATE TABLE groups (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    switches BLOB NOT NULL,
    used_at REAL NOT NULL,
    imports INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE ways_in (
    position INTEGER PRIMARY KEY,
    command TEXT NOT NULL
);
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    started_at REAL NOT NULL
);
CREATE TABLE players (
    id TEXT NOT NULL PRIMARY KEY,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    name TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('person', 'program')),
    code TEXT NOT NULL,
    preferences BLOB NOT NULL,
    muted INTEGER NOT NULL,
    removed INTEGER NOT NULL,
    sits_out INTEGER NOT NULL,
    origin TEXT,
    games INTEGER NOT NULL,
    seen_at REAL NOT NULL,
    full_name TEXT,
    name_locked INTEGER NOT NULL,
    UNIQUE (code, group_id)
);
CREATE TABLE ignores (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    ignored TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    position INTEGER NOT NULL,
    PRIMARY KEY (player, ignored)
) WITHOUT ROWID;
CREATE INDEX ignores_by_ignored ON ignores (ignored);
CREATE TABLE marks (
    id INTEGER PRIMARY KEY,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    mark TEXT NOT NULL,
    owner TEXT REFERENCES players ON DELETE CASCADE,
    UNIQUE (mark, group_id)
);
CREATE INDEX marks_by_owner ON marks (owner);
CREATE TABLE bans (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    position INTEGER NOT NULL,
    mark TEXT NOT NULL,
    PRIMARY KEY (player, position)
) WITHOUT ROWID;
CREATE TABLE ratings (
    season INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    mean REAL NOT NULL,
    deviation REAL NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (season, player)
) WITHOUT ROWID;
CREATE INDEX ratings_by_player ON ratings (player);
CREATE TABLE tournaments (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    rules BLOB NOT NULL,
    rounds INTEGER NOT NULL,
    round_seconds REAL NOT NULL,
    break_seconds REAL NOT NULL,
    round INTEGER NOT NULL,
    stage TEXT NOT NULL CHECK (stage IN ('playing', 'break', 'podium')),
    seconds_left REAL NOT NULL,
    ended_at REAL,
    turn_seconds REAL NOT NULL,
    faces BLOB,
    practice INTEGER NOT NULL
);
CREATE TABLE entrants (
    number INTEGER PRIMARY KEY,
    tournament TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    UNIQUE (tournament, player)
);
CREATE INDEX entrants_by_player ON entrants (player);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    season INTEGER NOT NULL REFERENCES seasons,
    table_code TEXT NOT NULL,
    tournament TEXT REFERENCES tournaments (id),
    round INTEGER,
    finished_at REAL,
    rules BLOB NOT NULL,
    dealer INTEGER NOT NULL,
    deck BLOB NOT NULL,
    moves BLOB,
    forced BLOB,
    faces BLOB,
    CHECK ((tournament IS NULL) = (round IS NULL)),
    CHECK ((finished_at IS NULL) = (moves IS NULL))
);
CREATE INDEX games_by_group ON games (group_id, finished_at);
CREATE INDEX games_by_tournament ON games (tournament) WHERE tournament IS NOT NULL;
CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player TEXT REFERENCES players ON DELETE SET NULL,
    bot TEXT,
    name TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind = 'person' OR kind = 'program' OR kind = 'bot'),
    place INTEGER,
    sets INTEGER,
    walked_out INTEGER,
    rating_before INTEGER,
    rating_after INTEGER,
    unplayed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, game) WHERE player IS NOT NULL;
CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move INTEGER NOT NULL,
    forced INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE picks (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    card INTEGER NOT NULL,
    family INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE tables (
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    code TEXT NOT NULL,
    settings BLOB NOT NULL,
    series BLOB NOT NULL,
    game INTEGER REFERENCES games ON DELETE SET NULL,
    tournament TEXT REFERENCES tournaments (id),
    round INTEGER,
    PRIMARY KEY (group_id, code),
    CHECK ((tournament IS NULL) = (round IS NULL))
) WITHOUT ROWID;
CREATE INDEX tables_by_game ON tables (game);
CREATE TABLE members (
    group_id INTEGER NOT NULL,
    code TEXT NOT NULL,
    position INTEGER NOT NULL,
    player TEXT REFERENCES players ON DELETE CASCADE,
    bot TEXT,
    stepped_out INTEGER NOT NULL,
    PRIMARY KEY (group_id, code, position),
    FOREIGN KEY (group_id, code) REFERENCES tables ON DELETE CASCADE,
    CHECK ((player IS NULL) != (bot IS NULL))
) WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);
CREATE TABLE damaged_games (
    id INTEGER PRIMARY KEY,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    finished_at REAL,
    deal BLOB NOT NULL,
    moves BLOB NOT NULL
);
CREATE TABLE erasures (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL,
    player TEXT,
    copy_done INTEGER NOT NULL DEFAULT 0,
    file_done INTEGER NOT NULL DEFAULT 0
);
INSERT INTO groups VALUES (1, 'main', x'80', strftime('%s', 'now'), 0);
INSERT INTO seasons VALUES (1, 1, strftime('%s', 'now'));
"""
