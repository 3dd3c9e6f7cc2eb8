"""This package shows figures as real pictures, in a terminal that says that it can."""
