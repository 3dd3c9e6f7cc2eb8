-- Console variables. They are not events, because a value that is replaced or removed is not kept.

-- `level` is the last step of the lesson whose variables the console was given.
CREATE TABLE consoles (
    learner TEXT NOT NULL, topic TEXT NOT NULL, level INTEGER NOT NULL, PRIMARY KEY (learner, topic)
);

-- `state` is a State of variables.py. `part` is the key of the part that holds the value, if one does.
CREATE TABLE variables (
    learner TEXT NOT NULL, topic TEXT NOT NULL, name TEXT NOT NULL, state TEXT NOT NULL, part TEXT,
    PRIMARY KEY (learner, topic, name)
);

-- `body` is in the form of r/storing, and `links` is a JSON list of the keys that it refers to.
CREATE TABLE variable_parts (
    learner TEXT NOT NULL, topic TEXT NOT NULL, key TEXT NOT NULL, links TEXT NOT NULL, body BLOB NOT NULL,
    PRIMARY KEY (learner, topic, key)
);

-- A reset that arrives in an imported record clears nothing if the console has been used since.
CREATE TRIGGER console_reset AFTER INSERT ON events
WHEN NEW.kind = 'reset' AND NOT EXISTS (
    SELECT 1 FROM events WHERE learner = NEW.learner AND kind = 'command' AND topic = NEW.topic AND rank > NEW.rank
) BEGIN
    DELETE FROM consoles WHERE learner = NEW.learner AND topic = NEW.topic;
    DELETE FROM variables WHERE learner = NEW.learner AND topic = NEW.topic;
    DELETE FROM variable_parts WHERE learner = NEW.learner AND topic = NEW.topic;
END;

-- The consoles of a quiz cannot be opened once it is handed in, so they give back their room.
CREATE TRIGGER quiz_consoles_closed AFTER INSERT ON events WHEN NEW.kind = 'hand-in' BEGIN
    DELETE FROM consoles WHERE learner = NEW.learner AND topic GLOB NEW.topic || '/*';
    DELETE FROM variables WHERE learner = NEW.learner AND topic GLOB NEW.topic || '/*';
    DELETE FROM variable_parts WHERE learner = NEW.learner AND topic GLOB NEW.topic || '/*';
END;
