"""`glm-tutor check` plays lessons as a learner would, and says what to mend."""
