"""Reading an answer, and deciding whether it is right and which mistake it shows."""
