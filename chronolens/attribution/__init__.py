"""Which linguistic level each feature serves."""
