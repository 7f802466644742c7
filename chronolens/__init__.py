"""Measure how far, when and in which direction languages changed."""
