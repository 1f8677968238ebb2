"""One word: looking it up, what is near it, what it means, and whether it is fit to show."""
