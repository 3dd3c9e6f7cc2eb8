"""This package is our own engine for a subset of R."""
