"""One step of a lesson as a learner works on it, for each kind of step."""
