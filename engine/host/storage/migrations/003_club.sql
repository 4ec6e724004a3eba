-- A person's notes on a game and their times to answer in it, as JSON.
ALTER TABLE seats ADD COLUMN private TEXT;

-- What a server's new games start from, as JSON.
ALTER TABLE guilds ADD COLUMN defaults TEXT;

-- Who has been pinged to join a lobby. They are deleted when it closes.
CREATE TABLE invitations (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user   INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE INDEX invitations_by_user ON invitations (user);

-- Each person's part in each game: see PlayerResult. Those of earlier games are added by storage/results.py.
CREATE TABLE results (
    game        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    guild       INTEGER NOT NULL,
    user        INTEGER NOT NULL,
    name        TEXT NOT NULL,
    seat        INTEGER NOT NULL,
    origin      INTEGER NOT NULL,
    starter     INTEGER NOT NULL,
    civ         TEXT,
    outcome     TEXT,
    victory     TEXT,
    ended_wall  REAL,
    mu          REAL,                           -- this and the next two are the rating after the game
    sigma       REAL,
    rated_games INTEGER,
    PRIMARY KEY (game, user)
) WITHOUT ROWID;
CREATE INDEX results_by_user ON results (user, guild, outcome, victory, civ);
CREATE INDEX results_by_rating ON results (guild, user, rated_games, ended_wall) WHERE rated_games IS NOT NULL;
CREATE INDEX results_by_civ ON results (guild, civ, outcome, starter, victory) WHERE victory IS NOT NULL;

CREATE TABLE off_ladder (guild INTEGER NOT NULL, user INTEGER NOT NULL, PRIMARY KEY (guild, user)) WITHOUT ROWID;
