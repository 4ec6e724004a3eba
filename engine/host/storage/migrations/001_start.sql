-- Blobs are in the format of engine/host/storage/saves.py. Times named *_at are on the host's clock, unless they say wall.

CREATE TABLE meta (key TEXT PRIMARY KEY, value) WITHOUT ROWID;

CREATE TABLE games (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: buttons carry it
    guild   INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    status  TEXT NOT NULL,                      -- the match's, or 'damaged' for an unreadable one that was set aside
    wake_at REAL,                               -- the game's next timer; 0 while a computer is to move
    match   BLOB NOT NULL
);
CREATE INDEX games_by_channel ON games (channel, id);
CREATE UNIQUE INDEX one_game_a_channel ON games (channel) WHERE status IN ('lobby', 'running', 'paused');
CREATE INDEX games_by_guild ON games (guild, status);
CREATE INDEX games_by_timer ON games (wake_at) WHERE wake_at IS NOT NULL;

-- The only link between a game and Discord users.
CREATE TABLE seats (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat    INTEGER NOT NULL,
    user    INTEGER NOT NULL,
    name    TEXT NOT NULL,
    waiting INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user);

CREATE TABLE people (user INTEGER PRIMARY KEY, preferences TEXT NOT NULL);
CREATE TABLE guilds (guild INTEGER PRIMARY KEY, language TEXT, left_wall REAL);

CREATE TABLE log (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    entry  INTEGER NOT NULL,
    played BLOB NOT NULL,
    PRIMARY KEY (game, entry)
);

-- The game before each person's action of this round and the last.
CREATE TABLE snapshots (
    game  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    entry INTEGER NOT NULL,
    round INTEGER NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (game, entry)
);

-- The public view at the end of each phase.
CREATE TABLE boards (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry  INTEGER NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    view   BLOB NOT NULL,
    PRIMARY KEY (game, number)
);

CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: it is the message's nonce
    game       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    post       BLOB NOT NULL,
    failures   INTEGER NOT NULL DEFAULT 0,
    retry_wall REAL NOT NULL DEFAULT 0
);
CREATE INDEX outbox_by_game ON outbox (game, id);
CREATE INDEX outbox_by_retry ON outbox (retry_wall, game);

-- Messages that the bot goes on editing.
CREATE TABLE messages (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    slot      TEXT NOT NULL,
    subject   INTEGER NOT NULL,
    message   INTEGER NOT NULL,
    text      TEXT NOT NULL,
    sent_wall REAL NOT NULL,
    PRIMARY KEY (game, slot)
) WITHOUT ROWID;

-- Half-filled actions that are too long for a button's id.
CREATE TABLE drafts (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    key    TEXT NOT NULL,
    round  INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (game, key)
) WITHOUT ROWID;
