import random
import statistics

import pytest

from estlearn.site.core.marks import unmarked
from tests.course import REPOSITORY, run


@pytest.mark.slow
def test_the_benchmark_course_passes_every_check_and_shows_its_computation(tmp_path):
    arguments = ["tests.benchmarks.corpus", tmp_path, "--pages", "1", "--labs", "1"]
    assert run("python", "-m", *arguments, cwd=REPOSITORY).returncode == 0
    done = run("mkdocs", "build", "--strict", cwd=tmp_path)
    assert done.returncode == 0, done.stdout
    page, rng = unmarked((tmp_path / "site/en/p01/index.html").read_text("utf-8")), random.Random(1)
    assert f"Values {statistics.fmean(rng.gauss(5, 2) for _ in range(40)):.2f}," in page
    assert page.count("<math") == 68
