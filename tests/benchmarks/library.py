"""The library's speed beside SciPy, `statistics` and NumPy: `python -m tests.benchmarks.library`.

The two sides take turns, so that a busy machine slows both, and medians are compared.
"""

import compileall
import random
import statistics
import subprocess
import sys
import timeit
from fractions import Fraction
from functools import partial
from pathlib import Path

import numpy as np
from scipy import stats

from estlearn import Beta, fit_normal

ROOT = Path(__file__).parents[2]
ROUNDS = 9


def whole_process(code):
    return partial(
        subprocess.run, [sys.executable, "-c", code], cwd=ROOT, check=True, capture_output=True
    )


def median_seconds(sides, calls):
    for side in sides:
        side()
    rounds = [[timeit.timeit(side, number=calls) / calls for side in sides] for _ in range(ROUNDS)]
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def comparisons():
    """Each is a title, our side, the other side, the calls in a round and the largest ratio."""
    yield (
        "process printing an interval / scipy.stats",
        whole_process("from estlearn import Beta; print(Beta(10, 4).interval(0.95))"),
        whole_process("from scipy.stats import beta; print(beta.interval(0.95, 10, 4))"),
        1,
        Fraction(1, 20),
    )
    for a, b in (10, 4), (8.5, 2.5), (0.5, 10.5), (8002, 2002), (241946, 251528):
        yield (
            f"Beta({a}, {b}).interval / scipy.stats",
            lambda a=a, b=b: Beta(a, b).interval(0.95),
            partial(stats.beta.interval, 0.95, a, b),
            200,
            Fraction(1, 2),
        )
    rng = random.Random(1)
    data = [rng.gauss(10, 2) for _ in range(10**6)]
    array = np.array(data)
    yield (
        "fit_normal, a million floats / statistics",
        partial(fit_normal, data),
        lambda: (statistics.fmean(data), statistics.pvariance(data)),
        1,
        Fraction(1, 3),
    )
    yield (
        "fit_normal, a million floats / NumPy",
        partial(fit_normal, array),
        lambda: (array.mean(), array.var()),
        1,
        None,
    )


def main():
    # An installer has compiled SciPy, and would do the same for us.
    compileall.compile_dir(ROOT / "estlearn", maxlevels=1, quiet=1)
    print(f"{'comparison':44}{'ours, ms':>10}{'theirs, ms':>12}{'ratio':>9}  target")
    for title, our_side, their_side, calls, target in comparisons():
        ours, theirs = median_seconds([our_side, their_side], calls)
        ratio = ours / theirs
        verdict = (
            "none" if target is None else f"{target}: {'met' if ratio <= target else 'MISSED'}"
        )
        print(f"{title:44}{ours * 1e3:10.3f}{theirs * 1e3:12.3f}{ratio:9.3f}  {verdict}")


if __name__ == "__main__":
    main()
