"""Views set as lines of text, for both front ends and the checker."""
