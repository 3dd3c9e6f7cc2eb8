"""R's functions that fit models and ask questions of them."""
