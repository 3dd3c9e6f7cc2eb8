"""This package sets views as lines of text, for both front ends and the checker."""
