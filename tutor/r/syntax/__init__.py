"""R code as parse trees, and back again."""
