"""This package serves the tutor over SSH: it checks logins, and runs a process for each learner."""
