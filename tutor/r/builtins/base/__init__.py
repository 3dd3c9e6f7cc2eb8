"""These are R's functions for vectors, tables, text, files and output."""
