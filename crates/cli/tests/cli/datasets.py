"""Checks a.npz with NumPy against itself, and against the same dataset in a.jsonl."""

import json
from itertools import pairwise
from pathlib import Path

import numpy

data = dict(numpy.load("a.npz", allow_pickle=False))
lines = [json.loads(line) for line in Path("a.jsonl").read_text().splitlines()]
assert data["connections"].dtype == bool and data["pixels"].dtype == numpy.uint8
assert not data["connections"][:, 0, -1].any() and not data["connections"][:, 1, :, -1].any()
assert len(lines) == len(data["seeds"])
for at, line in enumerate(lines):
    length = data["solution_lengths"][at]
    path = data["solutions"][at, :length]
    assert (data["solutions"][at, length:] == -1).all() and path.tolist() == line["solution"]
    assert (path[0] == data["starts"][at]).all() and (path[-1] == data["goals"][at]).all()
    for a, b in pairwise(path):
        assert abs(a - b).sum() == 1
        assert data["connections"][(at, int(a[0] == b[0]), *numpy.minimum(a, b))]
        assert data["pixels_solved"][(at, *(a + b + 1))].tolist() == [0, 0, 255]
    for name in ["connections", "pixels", "pixels_solved"]:
        assert (data[name][at] == line[name]).all()
    assert (data["pixels"][at, 2::2, 1::2].any(axis=-1) == data["connections"][at, 0]).all()
    assert data["tokens"][at].decode() == line["tokens"] and data["seeds"][at] == line["seed"]
print(data["connections"].shape, data["solutions"].dtype, data["solutions"].max())
