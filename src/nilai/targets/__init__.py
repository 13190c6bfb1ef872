"""What can be evaluated: a function, a model, an HTTP app or a conversation with one of them."""
