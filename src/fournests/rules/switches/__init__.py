"""What a rule set is made of: switches, presets, and `Rules` itself."""
