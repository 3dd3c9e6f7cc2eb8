"""Marking a console command by what it computes."""
