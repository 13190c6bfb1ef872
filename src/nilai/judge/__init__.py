"""Typed questions, their answers, and the back ends that give them."""
