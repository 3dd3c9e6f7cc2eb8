"""This is the full-screen front end. It shows screens and passes on requests, and decides nothing."""
