"""The built-in evaluators. Each file holds one family, and is imported only when it is named."""
