"""Find rows of totals and means by their arithmetic, with their labels as evidence."""
