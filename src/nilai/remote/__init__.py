"""Calls to providers: where they go, which key they carry, and how they are paced and retried."""
