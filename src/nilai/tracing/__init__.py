"""Captures spans, reads those of other libraries, and masks secrets in them."""
