"""People's labels, and what they tell about a judge."""
