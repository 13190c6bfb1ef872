"""Sentences, words and languages, for any script and with no model."""
