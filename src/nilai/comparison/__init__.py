"""Did the change make it better? Two runs, paired case by case."""
