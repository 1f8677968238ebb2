"""One small reader for each form that a word list comes in."""
