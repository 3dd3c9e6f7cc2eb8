-- Each console has a script. It is no event, because only its latest text is kept. A reset leaves it alone.
CREATE TABLE scripts (
    learner TEXT NOT NULL, topic TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (learner, topic)
);
