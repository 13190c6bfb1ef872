"""Test cases written from documents."""
