"""The rules in words: what a step did, why one is refused, and what a rule set says."""
