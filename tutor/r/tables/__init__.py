"""Read users' files, and the course's data sets, as data frames."""
