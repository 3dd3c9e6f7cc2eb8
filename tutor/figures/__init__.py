"""Figures as plain values, and their text."""
