-- Who made each game. Of one made before this table, that is taken to be the person in its lowest seat.
CREATE TABLE creators (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, user INTEGER NOT NULL);
CREATE INDEX creators_by_user ON creators (user);
INSERT INTO creators SELECT game, user FROM (SELECT game, user, min(seat) FROM seats WHERE seat >= 0 GROUP BY game);

-- Those who have given up a seat, and still know its secrets.
CREATE TABLE former_holders (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (game, user, seat)
) WITHOUT ROWID;
CREATE INDEX former_holders_by_user ON former_holders (user);

-- The last game that was moved out of each channel.
CREATE TABLE moves (channel INTEGER PRIMARY KEY, game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE);
CREATE INDEX moves_by_game ON moves (game);

ALTER TABLE seats ADD COLUMN voting INTEGER NOT NULL DEFAULT 0;

-- Votes, pauses and lobbies have timers now, which each game gets when it next wakes.
UPDATE games SET wake_at = 0 WHERE status IN ('lobby', 'running', 'paused');
