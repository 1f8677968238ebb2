"""The inputs that the parts of the benchmark share. They run in one temporary folder."""

import subprocess
from pathlib import Path

import inputs
from measure import Job, run

HERE = Path(__file__).resolve().parent
# word-ladder's own command, with its cache in the current folder instead of /tmp.
_WORD_LADDER = (
    "import sys, word_ladder.word_ladder as w; w.WordLadder.tmp = '.'\n"
    "sys.argv[0] = sys.exec_prefix + '/bin/word_ladder'; exec(open(sys.argv[0]).read())"
)
WORD_LADDER = Job(["python", "-c", _WORD_LADDER, "from", "cod", "to", "elk", "using", "course.txt"])


class Bench:
    """The word lists, indexes and C yardsticks of a run.

    The course's list is course.txt, and its index words.db. ENABLE2K's index is enable.db.
    """

    def __init__(self, reference: Path, yardsticks: Path) -> None:
        self.course, self.enable = reference / "course-boggle", reference / "lists" / "enable2k.txt"
        self._yardsticks = yardsticks
        self.words = (self.course / "dictionary.txt").read_text().split()
        inputs.write("course.txt", self.words)
        run(Job(["wl-build", "course.txt"]))
        run(Job(["wl-build", self.enable, "--db", "enable.db"]))

    def compiled(self, name: str) -> Path:
        """Compile a C yardstick for this machine, and return its path."""
        subprocess.run(["cc", "-O3", "-march=native", self._yardsticks / f"{name}.c", "-o", name], check=True)
        return Path(name).resolve()
