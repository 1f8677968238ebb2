"""What the two commands share: the console, progress, and Typer's set-up."""
