"""R's plotting functions."""
