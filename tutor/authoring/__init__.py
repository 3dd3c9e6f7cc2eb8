"""This package has the tools for those who write lessons: checks, handouts and scripts for R."""
