"""All that is stored, and all the SQL: the database, its events, papers, variables and exported files."""
