"""Writes this folder's files with NumPy, so that the tests check against the real format."""

import os

import numpy as np

os.chdir(os.path.dirname(os.path.abspath(__file__)))
counting = np.arange(24).reshape(2, 3, 4)

for name in ["bool", "int8", "int64", "uint16", "float16", "float32", "float64"]:
    np.save(name, counting.astype(name))
np.save("void16", counting.astype("<u2").view("V2"))
np.save("scalar", np.int8(7))
np.save("vector", np.arange(3, dtype="u1"))
np.save("empty", np.zeros((3, 0), "<f4"))

# Each of these holds the same array as float32.npy.
np.save("big_endian", counting.astype(">f4"))
np.save("fortran", np.asfortranarray(counting.astype("<f4")))
np.save("big_endian_fortran", np.asfortranarray(counting.astype(">f4")))
for major in [2, 3]:
    with open(f"version{major}.npy", "wb") as file:
        np.lib.format.write_array(file, counting.astype("<f4"), version=(major, 0))

np.save("object", np.array([None]))
np.save("structured", np.zeros(1, [("x", "<f4")]))
np.save("complex", np.zeros(1, "<c8"))
np.savez("archive", np.zeros(1))
