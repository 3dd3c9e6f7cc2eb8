"""Running parse trees: variables, calls, operators and limits."""
