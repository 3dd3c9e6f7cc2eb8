"""R is typed in these editors: an answer, a command or a script."""
