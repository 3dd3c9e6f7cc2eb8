"""Choosing a quiz, sitting it, and going over its results."""
