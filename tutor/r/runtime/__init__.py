"""This package runs parse trees. It holds variables, calls, operators and the limits on a command."""
