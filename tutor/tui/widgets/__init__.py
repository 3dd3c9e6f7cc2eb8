"""The screens are built from these widgets, which know nothing of the navigator."""
