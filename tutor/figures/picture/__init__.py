"""This package draws a figure with matplotlib, which is slow to import. Import it only to draw."""

import logging

# It would report on stderr that it is listing fonts, and that the Japanese one has no bold or italic.
logging.getLogger("matplotlib").setLevel(logging.ERROR)
