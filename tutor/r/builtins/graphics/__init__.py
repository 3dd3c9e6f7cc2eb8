"""These are R's plotting functions."""
