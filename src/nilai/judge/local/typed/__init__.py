"""Questions with no hint: any state, any wording."""
