"""The stages of a study, on Ray."""
