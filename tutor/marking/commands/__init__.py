"""This package marks a console command by what it computes."""
