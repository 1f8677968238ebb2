"""Builds the index of the shipped lists into the wheel, so that a first answer is instant."""

import subprocess
import sys

from setuptools import setup
from setuptools.command.build_py import build_py

_BUILD_THE_INDEX = "from wordladder.builder.shipped_index import build_for_wheel; build_for_wheel()"


class BuildWithIndex(build_py):
    def run(self) -> None:
        super().run()
        if not self.editable_mode:  # which builds one in the cache, on first use
            subprocess.run([sys.executable, "-B", "-c", _BUILD_THE_INDEX], cwd=self.build_lib, check=True)


setup(cmdclass={"build_py": BuildWithIndex})
