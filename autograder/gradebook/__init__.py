"""What people enter and what the LMS gets back: rosters, marks, lateness and overrides."""
