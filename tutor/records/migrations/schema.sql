-- Version 1. A later version adds its own script to MIGRATIONS in database.py; this one never changes.

CREATE TABLE learners (
    name TEXT PRIMARY KEY,
    identity TEXT NOT NULL,  -- Random. It seeds the learner's simulations and tells exported files apart.
    password TEXT,
    public_key TEXT,
    claim TEXT               -- A one-time code. While it is set, nothing else opens the name.
);

CREATE TABLE events (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    learner TEXT NOT NULL,
    kind TEXT NOT NULL,
    topic TEXT NOT NULL,
    time REAL NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX events_by_topic ON events (learner, kind, topic, time);
CREATE INDEX events_by_time ON events (learner, time);
CREATE INDEX events_of_the_class ON events (kind, topic) WHERE kind IN ('vote', 'pool', 'quiz', 'hand-in');

-- Rewritten by the server as people come and go, and every few seconds to renew `seen`. It lists itself too.
CREATE TABLE connections (learner TEXT PRIMARY KEY, since REAL NOT NULL, seen REAL NOT NULL);

-- Two digests of the log, kept by triggers, so that the teacher's screen never reads the log itself.
CREATE TABLE standing (
    learner TEXT PRIMARY KEY, place TEXT NOT NULL, since REAL NOT NULL, misses INTEGER NOT NULL, in_quiz INTEGER NOT NULL
);
CREATE TABLE first_tries (
    topic TEXT NOT NULL, verdict TEXT NOT NULL, mistake TEXT NOT NULL, learners INTEGER NOT NULL,
    PRIMARY KEY (topic, verdict, mistake)
);

CREATE TRIGGER moved AFTER INSERT ON events WHEN NEW.kind = 'position' BEGIN
    INSERT INTO standing VALUES (NEW.learner, NEW.topic, NEW.time, 0, 0)
    ON CONFLICT (learner) DO UPDATE SET place = NEW.topic, since = NEW.time, misses = 0, in_quiz = 0
    WHERE NEW.time >= since;
END;

CREATE TRIGGER quizzed AFTER INSERT ON events WHEN NEW.kind IN ('quiz', 'draft') BEGIN
    INSERT INTO standing VALUES (NEW.learner, '', 0, 0, 1) ON CONFLICT (learner) DO UPDATE SET in_quiz = 1;
END;

CREATE TRIGGER answered AFTER INSERT ON events
WHEN NEW.kind = 'attempt' AND json_extract(NEW.body, '$.verdict') IN ('right', 'wrong') BEGIN
    UPDATE standing SET misses = (misses + 1) * (json_extract(NEW.body, '$.verdict') = 'wrong')
    WHERE learner = NEW.learner AND place = NEW.topic;
    INSERT INTO first_tries
    SELECT NEW.topic, json_extract(NEW.body, '$.verdict'), coalesce(json_extract(NEW.body, '$.mistake'), ''), 1
    WHERE NOT EXISTS (
        SELECT 1 FROM events WHERE learner = NEW.learner AND kind = 'attempt' AND topic = NEW.topic
        AND seq < NEW.seq AND json_extract(body, '$.verdict') IN ('right', 'wrong')
    )
    ON CONFLICT (topic, verdict, mistake) DO UPDATE SET learners = learners + 1;
END;
