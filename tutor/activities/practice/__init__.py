"""These activities ask questions for practice: with hints, and with a verdict at once."""
