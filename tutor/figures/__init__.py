"""This package holds figures as plain values, describes them in words, and draws them as text."""
