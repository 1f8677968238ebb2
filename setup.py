"""Compiles the kernel, and builds the index of the shipped lists into the wheel."""

import subprocess
import sys
from glob import glob

from setuptools import Extension, setup
from setuptools.command.build_py import build_py

KERNEL = Extension(
    "wordladder.query.boggle.kernel._kernel",
    sources=["query/boggle/kernel/_kernel.c"],
    depends=sorted(glob("query/boggle/kernel/*.h")),
    extra_compile_args=["-O3", "-funroll-loops", "-fno-tree-slp-vectorize"],  # packing structs costs a tenth
    optional=True,
)
_BUILD_THE_INDEX = "from wordladder.builder.build import build_for_wheel; build_for_wheel()"


class BuildWithIndex(build_py):
    def run(self) -> None:
        super().run()
        if not self.editable_mode:  # which builds one in the cache, on first use
            subprocess.run([sys.executable, "-B", "-c", _BUILD_THE_INDEX], cwd=self.build_lib, check=True)


setup(ext_modules=[KERNEL], cmdclass={"build_py": BuildWithIndex})
