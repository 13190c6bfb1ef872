"""Drives an unmodified Genkit app through its reflection API, and reads its store."""
