"""Text to vectors, with a frozen language model."""
