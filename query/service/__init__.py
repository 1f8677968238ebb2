"""The questions that the app and the HTTP API may ask, and their limits.

`ask` takes a question's name and its parameters, and returns a reply. It knows no web framework, thread or
socket, so that a server and a browser's worker can each call it in a few lines. `questions` lists what may be
asked, and `replies` writes the answers.
"""
