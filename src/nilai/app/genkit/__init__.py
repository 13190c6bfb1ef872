"""Drives an unmodified Genkit app through its reflection API."""
