"""This front end gives the same course as a scrolling conversation of lines."""
