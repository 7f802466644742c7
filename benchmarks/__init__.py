"""Speed, as ratios to a plain implementation timed in the same run."""
