"""This package reads the files of lessons: their folders, their YAML and their translations."""
