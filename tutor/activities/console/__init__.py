"""A learner's console, and the variables that it keeps."""
