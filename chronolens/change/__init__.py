"""How far and in which direction a language moved, and whether to believe it."""
