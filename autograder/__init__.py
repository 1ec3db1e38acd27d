"""Build, prove and grade Otter notebook assignments."""
