"""These are R's descriptive statistics, distributions and searches."""
