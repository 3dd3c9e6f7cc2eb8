"""This package holds R's values, and what can be done to them without running code."""
