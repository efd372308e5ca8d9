"""The schema, as numbered migrations. A released one is never edited: add the next."""

# Marks the file as ours ("ANAC"), so that another program's database is never migrated.
APPLICATION_ID = 0x414E4143

# Times are Unix seconds. Move 0 of a game is its setup, which no seat made.
MIGRATIONS = (
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        guild_id INTEGER NOT NULL,
        channel_id INTEGER NOT NULL,
        title TEXT NOT NULL,
        author_id INTEGER NOT NULL,
        status TEXT NOT NULL CHECK (status IN ('lobby', 'playing', 'finished', 'ended')),
        options TEXT NOT NULL,
        seed TEXT NOT NULL,
        rules_revision INTEGER NOT NULL,
        head INTEGER NOT NULL,
        last_move INTEGER NOT NULL,
        told_through INTEGER NOT NULL,
        settled_through INTEGER NOT NULL,
        created_at INTEGER NOT NULL,
        touched_at INTEGER NOT NULL
    );
    CREATE UNIQUE INDEX one_open_game_per_channel ON games (channel_id)
        WHERE status IN ('lobby', 'playing');
    CREATE INDEX games_by_channel ON games (channel_id, id);

    CREATE TABLE seats (
        game_id INTEGER NOT NULL REFERENCES games,
        seat INTEGER NOT NULL,
        user_id INTEGER,
        agent TEXT,
        name TEXT NOT NULL,
        username TEXT NOT NULL,
        path TEXT,
        prompt INTEGER NOT NULL,
        last_move INTEGER NOT NULL,
        waiting_since INTEGER,
        nudge_at INTEGER,
        wants_end_since INTEGER,
        offered INTEGER NOT NULL,
        PRIMARY KEY (game_id, seat)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_user ON seats (user_id);
    CREATE INDEX seats_to_nudge ON seats (nudge_at) WHERE nudge_at IS NOT NULL;

    CREATE TABLE moves (
        game_id INTEGER NOT NULL REFERENCES games,
        number INTEGER NOT NULL,
        seat INTEGER,
        key TEXT NOT NULL,
        user_id INTEGER,
        events BLOB NOT NULL,
        made_at INTEGER NOT NULL,
        taken_back_at INTEGER,
        PRIMARY KEY (game_id, number)
    );

    -- The position after a move, zlib-compressed. Those not kept go when the turn ends.
    CREATE TABLE snapshots (
        game_id INTEGER NOT NULL REFERENCES games,
        move INTEGER NOT NULL,
        data BLOB NOT NULL,
        kept INTEGER NOT NULL,
        PRIMARY KEY (game_id, move)
    );

    CREATE TABLE outbox (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game_id INTEGER NOT NULL REFERENCES games,
        post BLOB NOT NULL,
        attempts INTEGER NOT NULL DEFAULT 0,
        due_at INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX outbox_by_game ON outbox (game_id, id);

    -- Messages that are edited or asked after later, with the post that each was made from.
    CREATE TABLE messages (
        game_id INTEGER NOT NULL REFERENCES games,
        topic TEXT NOT NULL,
        message_id INTEGER NOT NULL,
        post BLOB NOT NULL,
        PRIMARY KEY (game_id, topic)
    ) WITHOUT ROWID;

    CREATE TABLE people (
        user_id INTEGER PRIMARY KEY,
        dm_refused_at INTEGER
    );
    """,
    """
    ALTER TABLE games ADD COLUMN revealed_through INTEGER NOT NULL DEFAULT -1;
    ALTER TABLE games ADD COLUMN paused_at INTEGER;
    ALTER TABLE games ADD COLUMN absence_days INTEGER NOT NULL DEFAULT 7;
    ALTER TABLE games ADD COLUMN latest_picture_only INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN votes TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE games ADD COLUMN votes_held INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
    ALTER TABLE games ADD COLUMN hints INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN run TEXT NOT NULL DEFAULT 'null';
    CREATE INDEX games_thinking ON games (id) WHERE run != 'null';
    UPDATE games SET revealed_through = settled_through;
    CREATE INDEX games_by_guild ON games (guild_id, status);

    ALTER TABLE seats ADD COLUMN turn_since INTEGER;
    ALTER TABLE seats ADD COLUMN ping_owed_at INTEGER;
    ALTER TABLE seats ADD COLUMN reminded_at INTEGER;
    ALTER TABLE seats ADD COLUMN reminders INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN question_owed INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN offered_to INTEGER;
    ALTER TABLE seats ADD COLUMN former_users TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE seats ADD COLUMN queue TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE seats ADD COLUMN mail TEXT NOT NULL DEFAULT '[]';
    UPDATE seats SET turn_since = waiting_since, reminded_at = waiting_since,
        ping_owed_at = nudge_at, nudge_at = coalesce(nudge_at, waiting_since);

    UPDATE seats SET former_users = (
        SELECT json_group_array(DISTINCT user_id) FROM moves
        WHERE game_id = seats.game_id AND seat = seats.seat
            AND user_id IS NOT NULL AND user_id IS NOT seats.user_id
    );

    ALTER TABLE moves ADD COLUMN queued INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE moves ADD COLUMN waited INTEGER;
    ALTER TABLE moves ADD COLUMN in_place_of INTEGER;
    CREATE INDEX waits ON moves (game_id, user_id, waited, in_place_of) WHERE waited IS NOT NULL;

    -- What the log tells besides moves.
    CREATE TABLE remarks (
        id INTEGER PRIMARY KEY,
        game_id INTEGER NOT NULL REFERENCES games,
        after_move INTEGER NOT NULL,
        kind TEXT NOT NULL,
        who TEXT NOT NULL,
        whom TEXT NOT NULL,
        who_id INTEGER,
        whom_id INTEGER
    );
    CREATE INDEX remarks_by_game ON remarks (game_id, id);

    CREATE TABLE preferences (
        user_id INTEGER PRIMARY KEY,
        ping_by_dm INTEGER NOT NULL,
        remind_every INTEGER,
        time_zone TEXT NOT NULL,
        quiet_from INTEGER,
        quiet_until INTEGER,
        snoozed_until INTEGER,
        away_until INTEGER,
        text_only INTEGER NOT NULL,
        language TEXT,
        discord_language TEXT NOT NULL,
        tips INTEGER NOT NULL,
        tips_seen TEXT NOT NULL
    );

    -- When a reminder last made a person's phone ring, whichever game it came from.
    CREATE TABLE alerts (
        user_id INTEGER PRIMARY KEY,
        alerted_at INTEGER NOT NULL
    );

    CREATE TABLE notes (
        game_id INTEGER NOT NULL REFERENCES games,
        user_id INTEGER NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (game_id, user_id)
    ) WITHOUT ROWID;

    -- Private copies to try moves on: a zlib-compressed position and the choices made since.
    CREATE TABLE trials (
        game_id INTEGER NOT NULL REFERENCES games,
        user_id INTEGER NOT NULL,
        prompt INTEGER NOT NULL,
        seed TEXT NOT NULL,
        start BLOB NOT NULL,
        moves TEXT NOT NULL,
        PRIMARY KEY (game_id, user_id)
    );

    -- The lesson that a person has reached, and any other options that they are trying there.
    CREATE TABLE tutorials (
        user_id INTEGER PRIMARY KEY,
        lesson TEXT NOT NULL,
        detour TEXT NOT NULL
    );
    """,
    """
    ALTER TABLE preferences ADD COLUMN auto_pass INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN pass_held_at INTEGER;
    """,
    """
    ALTER TABLE games ADD COLUMN moved_from INTEGER;
    ALTER TABLE games ADD COLUMN paused_by INTEGER;
    ALTER TABLE games ADD COLUMN downtime_counted INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN restored INTEGER NOT NULL DEFAULT 0;

    ALTER TABLE seats ADD COLUMN heard_at INTEGER;
    ALTER TABLE seats ADD COLUMN absence_told INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN unreached INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN may_pause_at INTEGER;
    ALTER TABLE seats ADD COLUMN outside INTEGER NOT NULL DEFAULT 0;
    UPDATE seats SET heard_at = (
        SELECT max(made_at) FROM moves
        WHERE game_id = seats.game_id AND user_id = seats.user_id AND NOT queued
    ) WHERE game_id IN (SELECT id FROM games WHERE status = 'playing');
    UPDATE seats SET nudge_at = coalesce(nudge_at, waiting_since)
        WHERE game_id IN (SELECT id FROM games WHERE status = 'playing');

    ALTER TABLE moves ADD COLUMN automatic INTEGER NOT NULL DEFAULT 0;

    -- One row: when the bot was last known to be online, and how many seconds it was ever down.
    CREATE TABLE uptime (
        seen_at INTEGER,
        downtime INTEGER NOT NULL
    );
    INSERT INTO uptime SELECT max(touched_at), 0 FROM games;

    -- One row: the token that the mark beside the file has too, once a bot has written one.
    CREATE TABLE mark (token TEXT);
    INSERT INTO mark VALUES (NULL);

    -- How each seat came out, written with the change that ends its game.
    CREATE TABLE results (
        game_id INTEGER NOT NULL REFERENCES games,
        seat INTEGER NOT NULL,
        -- The server in which the game ended, or 0 for a DM.
        guild_id INTEGER NOT NULL,
        -- Who had the seat then. With both it was a caretaker, and with neither it is erased.
        user_id INTEGER,
        agent TEXT,
        -- NULL where the game cannot be read. `standings.fill_in` tries again at each start.
        path TEXT,
        score INTEGER,
        -- From 1, which is a win. Level seats share a place: 1, 1, 3.
        place INTEGER,
        -- Whether it was played to its end, or ended early.
        ending TEXT NOT NULL CHECK (ending IN ('finished', 'ended')),
        ended_at INTEGER NOT NULL,
        PRIMARY KEY (game_id, seat)
    ) WITHOUT ROWID;
    CREATE INDEX results_by_guild ON results (guild_id, ended_at);
    CREATE INDEX results_by_user ON results (user_id, ended_at);
    CREATE INDEX results_blank ON results (game_id) WHERE place IS NULL;
    INSERT INTO results (game_id, seat, guild_id, user_id, agent, ending, ended_at)
    SELECT id, seat, guild_id, user_id, agent, status, coalesce(
        (SELECT made_at FROM moves WHERE game_id = id AND number = head AND status = 'finished'),
        touched_at
    ) FROM games JOIN seats ON game_id = id WHERE status IN ('finished', 'ended') AND head >= 0;

    CREATE INDEX seats_to_pass ON seats (nudge_at) WHERE pass_held_at = prompt;
    CREATE INDEX notes_by_user ON notes (user_id);
    CREATE INDEX trials_by_user ON trials (user_id);

    -- What is left for the next start, as it would hold up the games.
    CREATE TABLE chores (chore TEXT PRIMARY KEY) WITHOUT ROWID;
    """,
    """
    ALTER TABLE games ADD COLUMN parent_id INTEGER;
    ALTER TABLE games ADD COLUMN invited TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE games ADD COLUMN casual INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN conceded INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN void INTEGER NOT NULL DEFAULT 0;

    ALTER TABLE seats ADD COLUMN time_bank TEXT NOT NULL DEFAULT 'null';
    ALTER TABLE seats ADD COLUMN resigned INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN unconfirmed INTEGER NOT NULL DEFAULT 0;

    -- The place of whoever began in the seat, which is last if they resigned or lost it.
    ALTER TABLE results ADD COLUMN starter_place INTEGER;
    CREATE INDEX time_outs ON remarks (who_id) WHERE kind = 'timed_out';

    CREATE TABLE servers (
        guild_id INTEGER PRIMARY KEY,
        home_id INTEGER,
        results_id INTEGER,
        ping_role_id INTEGER,
        referee_role_id INTEGER,
        language TEXT,
        template TEXT NOT NULL
    );

    CREATE TABLE bulletins (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        guild_id INTEGER NOT NULL,
        kind TEXT NOT NULL,
        subject INTEGER NOT NULL,
        number INTEGER NOT NULL,
        user_id INTEGER,
        text TEXT NOT NULL,
        file BLOB,
        attempts INTEGER NOT NULL,
        created_at INTEGER NOT NULL,
        due_at INTEGER NOT NULL
    );
    CREATE INDEX bulletins_due ON bulletins (due_at);
    CREATE INDEX bulletins_by_user ON bulletins (user_id);

    -- A person's present skill in one server. An erasure leaves the row, with no user or name.
    CREATE TABLE ladder (
        id INTEGER PRIMARY KEY,
        guild_id INTEGER NOT NULL,
        user_id INTEGER,
        name TEXT NOT NULL,
        username TEXT NOT NULL,
        mu REAL NOT NULL,
        sigma REAL NOT NULL,
        games INTEGER NOT NULL DEFAULT 0,
        wins INTEGER NOT NULL DEFAULT 0,
        UNIQUE (user_id, guild_id)
    );
    CREATE INDEX ladder_by_guild ON ladder (guild_id, mu, user_id, games);

    -- The rated games' places, in the order of their rating. They outlast a deleted game.
    CREATE TABLE placings (
        id INTEGER PRIMARY KEY,
        guild_id INTEGER NOT NULL,
        game_id INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        player INTEGER NOT NULL REFERENCES ladder,
        place INTEGER NOT NULL,
        mu_before REAL NOT NULL,
        sigma_before REAL NOT NULL,
        mu REAL NOT NULL,
        sigma REAL NOT NULL,
        UNIQUE (game_id, seat)
    );
    CREATE INDEX placings_by_guild ON placings (guild_id);
    CREATE INDEX placings_by_player ON placings (player);

    -- The games that were finished before there were ratings, until the next start rates them.
    CREATE TABLE to_rate (turn INTEGER PRIMARY KEY, game_id INTEGER NOT NULL);
    INSERT INTO to_rate (game_id)
    SELECT game_id FROM results WHERE seat = 0 AND ending = 'finished' ORDER BY ended_at, game_id;

    CREATE TABLE wishes (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        guild_id INTEGER NOT NULL,
        user_id INTEGER NOT NULL,
        name TEXT NOT NULL,
        username TEXT NOT NULL,
        players INTEGER NOT NULL,
        pace TEXT NOT NULL,
        channel_id INTEGER NOT NULL,
        language TEXT NOT NULL,
        lapses_at INTEGER NOT NULL,
        UNIQUE (user_id, guild_id)
    );
    CREATE INDEX wishes_by_guild ON wishes (guild_id);
    CREATE INDEX wishes_by_lapse ON wishes (lapses_at);

    CREATE TABLE leagues (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        guild_id INTEGER NOT NULL,
        channel_id INTEGER NOT NULL,
        parent_id INTEGER NOT NULL,
        name TEXT NOT NULL,
        language TEXT NOT NULL,
        stage TEXT NOT NULL,
        table_size INTEGER NOT NULL,
        rounds INTEGER NOT NULL,
        round INTEGER NOT NULL,
        template TEXT NOT NULL,
        message_id INTEGER,
        created_at INTEGER NOT NULL
    );
    CREATE INDEX leagues_by_guild ON leagues (guild_id);
    CREATE INDEX leagues_by_stage ON leagues (stage);

    CREATE TABLE entrants (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        league_id INTEGER NOT NULL,
        user_id INTEGER,
        name TEXT NOT NULL,
        username TEXT NOT NULL,
        dropped_out INTEGER NOT NULL,
        UNIQUE (user_id, league_id)
    );
    CREATE INDEX entrants_by_league ON entrants (league_id);

    -- A table of a league's round. It gets its game in the commit that makes that game.
    CREATE TABLE fixtures (
        league_id INTEGER NOT NULL,
        round INTEGER NOT NULL,
        number INTEGER NOT NULL,
        seats TEXT NOT NULL,
        game_id INTEGER,
        PRIMARY KEY (league_id, round, number)
    ) WITHOUT ROWID;
    CREATE INDEX fixtures_by_game ON fixtures (game_id);
    """,
    """
    CREATE TABLE reviews (
        game_id INTEGER NOT NULL REFERENCES games,
        user_id INTEGER NOT NULL,
        asked_at INTEGER NOT NULL,
        stage TEXT NOT NULL,
        percent INTEGER NOT NULL,
        content BLOB NOT NULL,
        PRIMARY KEY (game_id, user_id)
    );
    CREATE INDEX reviews_by_user ON reviews (user_id, asked_at);
    CREATE INDEX reviews_by_stage ON reviews (stage);
    """,
)
