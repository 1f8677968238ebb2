"""The methods of `Index`, a file for each kind of question."""
