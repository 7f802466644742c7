"""Records, their sentences, and the sample drawn from them."""
