"""Making an index fit to be carried to another machine, together with its lists."""

import os
import sqlite3
from contextlib import closing


def forget_folders(path: str) -> None:
    """Name its sources by their file names alone, which stand for files beside the index."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.create_function("file_name", 1, os.path.basename)
        connection.execute("UPDATE sources SET path = file_name(path)")
        connection.execute("VACUUM")  # or the old names would linger in free space
