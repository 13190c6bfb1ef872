"""What an evaluator is, how it is found by name, and how it is called."""
