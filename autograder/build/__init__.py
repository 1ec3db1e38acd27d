"""Write what students and Gradescope receive, and prove it first."""
