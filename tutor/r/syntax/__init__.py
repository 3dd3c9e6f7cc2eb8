"""This package turns R code into parse trees, and back again."""
