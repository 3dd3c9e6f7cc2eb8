"""This package translates, cleans, wraps and sets the words that a terminal shows."""
