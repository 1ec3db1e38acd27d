"""Show that the checks are right, and make synthetic classes from the catalogue."""
