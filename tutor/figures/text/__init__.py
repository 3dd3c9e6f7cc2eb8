"""This package draws figures in characters, through plotext."""
