"""The workbench has the console, its script, its variables and a view of a table."""
