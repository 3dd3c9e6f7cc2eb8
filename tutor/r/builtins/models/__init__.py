"""These built-in functions fit models and ask questions of them."""
