"""What an app imports: the decorators and `generate`."""
