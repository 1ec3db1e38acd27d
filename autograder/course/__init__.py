"""Read solutions/ and compile an assignment into an Exam."""
