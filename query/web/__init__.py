"""The server, and the browser code that it shares with publish/."""
