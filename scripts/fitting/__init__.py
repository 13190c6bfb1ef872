"""The parts of fit_judge.py."""
