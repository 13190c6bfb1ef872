"""Digests that change when, and only when, the code behind a result may have changed."""
