"""Figures drawn in characters, through plotext."""
