"""These scripts make the store's tables. See docs/maintaining/formats.md."""

import sqlite3

APPLICATION_ID = int.from_bytes(b"BuCo", "big")
LEARNING_TABLES = ("journey", "ratings", "techniques", "slips")
"""These tables hold what a player has learnt."""
PROFILE_TABLES = ("matches", "known_ids", "settings", *LEARNING_TABLES)
"""These are all the tables that have a `profile` column."""
FIRST_PROFILE = 1
EVERYONE = 0
"""In `settings`, this profile has what belongs to the computer and not to a player."""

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
)


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, to: int = len(MIGRATIONS)) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        run_migrations(connection, to)


def run_migrations(connection: sqlite3.Connection, to: int = len(MIGRATIONS)) -> None:
    """The caller must hold the write lock, since another window may have got here first."""
    for script in MIGRATIONS[version(connection) : to]:
        for statement in script.split(";"):
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {to}")
