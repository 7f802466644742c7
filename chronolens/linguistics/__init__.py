"""Dependency trees, the language packs, and the tasks that label a sentence."""
