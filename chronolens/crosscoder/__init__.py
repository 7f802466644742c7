"""Sparse features that keep one meaning across conditions."""
