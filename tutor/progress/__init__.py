"""What a learner's record adds up to: what is done, mastery, and what is due."""
