"""These scripts make the store's tables. See docs/maintaining/formats.md."""

APPLICATION_ID = int.from_bytes(b"BuCo", "big")
NOBODY = 0
"""This profile has the computer's own settings, and the games whose starter has let them go."""
ROOM_TABLES = ("rooms", "room_rounds")
OWN_TABLES = ("known_ids", "settings", "journey", "ratings", "techniques", "slips", *ROOM_TABLES)
"""Besides `matches`, these tables have a `profile` column, which says whose each row is."""


def with_joined(person: int | str) -> str:
    """In SQL, these are a person and everyone who was joined to them."""
    return f"(SELECT {person} UNION ALL SELECT id FROM people WHERE joined_to = {person})"


def game_of(person: int | str) -> str:
    """In SQL, this holds for a row of `matches` that a person started or played in."""
    them = with_joined(person)
    # The plus makes SQLite look up this game's few seats, and not all that the person ever had.
    return f"""(
        profile IN {them}
        OR EXISTS (SELECT 1 FROM seats WHERE match = id AND +person IN {them} AND NOT hidden)
    )"""


MYSELF, MY_GAME = with_joined("profile()"), game_of("profile()")
LENGTH_AND_LIST = """substr(setup, instr(setup, '"words":[') + 9, 12)"""
"""This part of a game's set-up has its length and its list's version, and is indexed."""

# One script per schema version. A released script never changes: add another.
MIGRATIONS = (
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE matches (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        revision INTEGER NOT NULL,
        kind TEXT NOT NULL,
        rules TEXT NOT NULL,
        mode TEXT NOT NULL,
        setup TEXT NOT NULL,
        turns TEXT NOT NULL,
        draft TEXT NOT NULL,
        notes TEXT NOT NULL,
        resumable INTEGER NOT NULL,
        started REAL NOT NULL,
        touched INTEGER NOT NULL,
        outcome TEXT,
        record TEXT NOT NULL,
        hints INTEGER NOT NULL,
        guesses INTEGER NOT NULL,
        charged INTEGER NOT NULL,
        cost REAL,
        daily TEXT,
        on_time INTEGER NOT NULL,
        utc_offset INTEGER NOT NULL,
        CHECK (typeof(rules) = 'text' AND typeof(cost) IN ('real', 'null')),
        CHECK (typeof(revision) = 'integer' AND typeof(touched) = 'integer'),
        CHECK (typeof(utc_offset) = 'integer' AND charged BETWEEN 0 AND 100000)
    );
    CREATE INDEX in_progress ON matches (kind, touched) WHERE resumable;
    CREATE INDEX finished ON matches (mode, rules, record, id, outcome, charged, cost)
        WHERE outcome IS NOT NULL;
    CREATE INDEX dailies ON matches (kind, daily) WHERE daily IS NOT NULL;
    CREATE TABLE results (
        match INTEGER NOT NULL,
        rules TEXT NOT NULL,
        who TEXT NOT NULL,
        level TEXT NOT NULL,
        name TEXT NOT NULL,
        party INTEGER NOT NULL,
        points INTEGER,
        helped INTEGER NOT NULL,
        cracked_in INTEGER,
        PRIMARY KEY (who, level, match),
        CHECK (typeof(rules) = 'text' AND typeof(name) = 'text')
    ) WITHOUT ROWID;
    CREATE INDEX results_by_match ON results (match);
    CREATE TABLE known_ids (id TEXT, daily TEXT, PRIMARY KEY (id, daily));
    CREATE TABLE word_lists (
        name TEXT NOT NULL,
        version TEXT NOT NULL,
        in_use INTEGER NOT NULL,
        size INTEGER NOT NULL,
        guesses_needed TEXT NOT NULL,
        words TEXT NOT NULL,
        PRIMARY KEY (name, version)
    );
    """,
    """
    ALTER TABLE matches ADD COLUMN sequence INTEGER;
    ALTER TABLE matches ADD COLUMN writer INTEGER;
    ALTER TABLE matches ADD COLUMN seconds REAL;
    ALTER TABLE matches ADD COLUMN profile INTEGER NOT NULL DEFAULT 1;
    DROP INDEX finished;
    DROP INDEX dailies;
    UPDATE matches SET sequence = id WHERE outcome IS NOT NULL;
    CREATE INDEX by_rules
        ON matches (profile, mode, rules, sequence, record, outcome, charged, cost, seconds)
        WHERE sequence IS NOT NULL;
    CREATE INDEX by_sequence ON matches (profile, sequence) WHERE sequence IS NOT NULL;
    CREATE INDEX dailies ON matches (profile, kind, daily) WHERE daily IS NOT NULL;
    CREATE INDEX by_writer ON matches (writer) WHERE writer IS NOT NULL;
    CREATE TABLE profiles (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL DEFAULT '',
        face TEXT NOT NULL DEFAULT '',
        CHECK (id > 0 AND typeof(name) = 'text')
    );
    ALTER TABLE settings RENAME TO old_settings;
    CREATE TABLE settings (
        name TEXT,
        value TEXT NOT NULL,
        profile INTEGER NOT NULL DEFAULT 1,
        PRIMARY KEY (profile, name)
    );
    INSERT INTO settings (name, value) SELECT name, value FROM old_settings;
    DROP TABLE old_settings;
    ALTER TABLE known_ids RENAME TO old_known_ids;
    CREATE TABLE known_ids (
        id TEXT,
        daily TEXT,
        profile INTEGER NOT NULL DEFAULT 1,
        PRIMARY KEY (profile, id, daily)
    );
    INSERT INTO known_ids (id, daily) SELECT id, daily FROM old_known_ids;
    DROP TABLE old_known_ids;
    CREATE TABLE journey (
        profile INTEGER NOT NULL,
        step TEXT NOT NULL,
        stars INTEGER NOT NULL CHECK (stars IN (1, 2, 3)),
        PRIMARY KEY (profile, step)
    );
    CREATE TABLE ratings (
        profile INTEGER NOT NULL,
        started REAL NOT NULL,
        day TEXT NOT NULL,
        rating REAL NOT NULL,
        doubt REAL NOT NULL,
        PRIMARY KEY (profile, started),
        CHECK (typeof(day) = 'text' AND rating BETWEEN -9000 AND 9000 AND doubt BETWEEN 1 AND 999)
    );
    CREATE TABLE techniques (
        profile INTEGER NOT NULL,
        started REAL NOT NULL,
        technique TEXT NOT NULL,
        got_right INTEGER NOT NULL CHECK (got_right IN (0, 1)),
        PRIMARY KEY (profile, started, technique)
    );
    CREATE TABLE slips (
        profile INTEGER NOT NULL,
        position TEXT NOT NULL,
        times_right INTEGER NOT NULL CHECK (times_right BETWEEN 0 AND 100),
        due TEXT,
        PRIMARY KEY (profile, position)
    );
    """,
    # `version_3.py` then fills the new tables, indexes them, and drops the old ones.
    """
    CREATE TABLE people (
        id INTEGER NOT NULL UNIQUE,
        name TEXT NOT NULL,
        face TEXT,
        role TEXT NOT NULL,
        joined_to INTEGER,
        CHECK (typeof(id) = 'integer' AND id > 0 AND typeof(name) = 'text')
    );
    CREATE TABLE seats (
        match INTEGER NOT NULL,
        place INTEGER NOT NULL,
        person INTEGER NOT NULL,
        level TEXT,
        points INTEGER,
        helped INTEGER NOT NULL,
        cracked_in INTEGER,
        hidden INTEGER NOT NULL DEFAULT 0,
        studied INTEGER NOT NULL DEFAULT 0,
        UNIQUE (match, place, person)
    );
    CREATE TABLE rooms (
        profile INTEGER NOT NULL,
        id INTEGER NOT NULL UNIQUE,
        clock REAL NOT NULL,
        guests TEXT NOT NULL,
        names TEXT NOT NULL
    );
    CREATE TABLE room_rounds (
        profile INTEGER NOT NULL,
        room INTEGER NOT NULL,
        serial INTEGER NOT NULL,
        game INTEGER NOT NULL,
        is_over INTEGER NOT NULL,
        started REAL NOT NULL,
        clock REAL NOT NULL,
        terms TEXT NOT NULL,
        play TEXT NOT NULL,
        UNIQUE (room, serial),
        CHECK (started BETWEEN 0 AND 1e11 AND typeof(clock) = 'real')
    );
    CREATE TABLE forgotten_rooms (id INTEGER NOT NULL UNIQUE);
    CREATE TABLE open_rooms (
        id INTEGER NOT NULL UNIQUE,
        opener TEXT NOT NULL,
        state TEXT NOT NULL,
        terms TEXT NOT NULL,
        guests TEXT NOT NULL,
        names TEXT NOT NULL
    );
    CREATE TABLE open_rounds (
        room INTEGER NOT NULL,
        serial INTEGER NOT NULL,
        is_over INTEGER NOT NULL,
        play TEXT NOT NULL,
        UNIQUE (room, serial)
    );
    ALTER TABLE word_lists ADD COLUMN typed_name TEXT NOT NULL DEFAULT '';
    ALTER TABLE word_lists ADD COLUMN typed_order TEXT NOT NULL DEFAULT '';
    DROP INDEX by_rules;
    DROP INDEX by_sequence;
    """,
)
