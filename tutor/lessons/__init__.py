"""The lesson format, and a lesson's pages and questions once its code has run."""
