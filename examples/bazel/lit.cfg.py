"""The least that lit needs. lit_test puts Strata's tools and FileCheck on PATH."""

import os
from typing import Any

import lit.formats

config: Any = globals()["config"]  # lit defines it before running this file.

config.name = "kernels"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]
config.test_source_root = os.path.dirname(os.path.abspath(__file__))
config.test_exec_root = os.environ["TEST_TMPDIR"]
