-- An event's `time` is what the clock said, and its `rank` gives the order, which no wrong clock disturbs.
-- Version 1 kept its times rising, so they serve as ranks.

ALTER TABLE events ADD COLUMN rank REAL NOT NULL DEFAULT 0;
UPDATE events SET rank = time;
DROP INDEX events_by_topic;
DROP INDEX events_by_time;
CREATE INDEX events_by_topic ON events (learner, kind, topic, rank);
CREATE INDEX events_by_rank ON events (learner, rank);

ALTER TABLE standing ADD COLUMN rank REAL NOT NULL DEFAULT 0;
UPDATE standing SET rank = since;

DROP TRIGGER moved;
CREATE TRIGGER moved AFTER INSERT ON events WHEN NEW.kind = 'position' BEGIN
    INSERT INTO standing VALUES (NEW.learner, NEW.topic, NEW.time, 0, 0, NEW.rank)
    ON CONFLICT (learner) DO UPDATE SET place = NEW.topic, since = NEW.time, misses = 0, in_quiz = 0, rank = NEW.rank
    WHERE NEW.rank >= standing.rank;
END;

DROP TRIGGER quizzed;
CREATE TRIGGER quizzed AFTER INSERT ON events WHEN NEW.kind IN ('quiz', 'draft') BEGIN
    INSERT INTO standing VALUES (NEW.learner, '', 0, 0, 1, 0) ON CONFLICT (learner) DO UPDATE SET in_quiz = 1;
END;
