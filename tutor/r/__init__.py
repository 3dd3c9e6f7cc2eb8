"""A subset of R, run by our own engine."""
