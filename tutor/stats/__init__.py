"""This package is the numerical engine. It takes arrays and gives results, and knows nothing of R code."""
