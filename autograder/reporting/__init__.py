"""Turn results into what students, instructors and Gradescope read."""
