import itertools
from pathlib import Path

import pytest

from estlearn.site.core.faults import Fault
from estlearn.site.output import Output
from tests.course import files_of


def publish(folder, *names):
    output = Output(folder)
    for name in names:
        (output.staging / name).parent.mkdir(parents=True, exist_ok=True)
        (output.staging / name).write_text(name)
    output.commit()


def test_a_build_replaces_the_last_and_leaves_hidden_files(tmp_path):
    (tmp_path / ".git").write_text("mine")
    publish(tmp_path, "index.html", "old/index.html")
    publish(tmp_path, "index.html")
    assert sorted(p.name for p in tmp_path.iterdir()) == [".estlearn-build", ".git", "index.html"]


@pytest.mark.parametrize("name", ["thesis.docx", "en/notes.txt", "en/.secret"])
def test_a_file_added_to_an_earlier_build_is_never_deleted(tmp_path, name):
    publish(tmp_path, "en/index.html")
    (tmp_path / name).write_text("mine")
    with pytest.raises(Fault, match=name):
        Output(tmp_path)
    assert (tmp_path / name).read_text() == "mine"


def test_a_file_that_arrives_during_the_build_is_never_deleted(tmp_path):
    output = Output(tmp_path)
    (tmp_path / "late.txt").write_text("mine")
    with pytest.raises(Fault, match=r"late\.txt"):
        output.commit()


def test_mkdocs_build_refuses_a_folder_that_looks_like_a_site_but_is_not_ours(course):
    course.write("site/index.html", "mine")
    assert "holds index.html, which no build made" in course.errors()
    assert course.read("site/index.html") == "mine"


def test_two_builds_of_one_folder_exclude_each_other(tmp_path):
    first = Output(tmp_path)
    (first.staging / "index.html").write_text("first")
    with pytest.raises(Fault, match="another build"):
        Output(tmp_path)
    first.commit()
    assert (tmp_path / "index.html").read_text() == "first"
    publish(tmp_path, "index.html")


@pytest.mark.parametrize("moves", range(5))
def test_a_file_that_cannot_be_moved_leaves_the_last_site_whole(tmp_path, monkeypatch, moves):
    publish(tmp_path, "index.html", "en/index.html")
    before, rename, count = files_of(tmp_path), Path.rename, itertools.count()

    def as_on_windows(source, target):
        if next(count) == moves:
            raise PermissionError(13, "in use", str(source))
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", as_on_windows)
    with pytest.raises(Fault, match="in use"):
        publish(tmp_path, "index.html", "new.html")
    assert files_of(tmp_path) == before


def test_a_file_browsers_litter_stops_no_build(tmp_path):
    publish(tmp_path, "en/index.html")
    for name in ("Thumbs.db", "en/Thumbs.db", "en/.DS_Store"):
        (tmp_path / name).write_text("")
    publish(tmp_path, "index.html")
    assert (tmp_path / "index.html").exists()


@pytest.mark.slow
def test_a_warning_in_strict_mode_leaves_the_last_site(course):
    course.page("index", "Good.")
    course.build()
    course.page("index", "Later.")
    warn = "logging.getLogger('mkdocs.hook').warning('careful')"
    course.write("hook.py", f"import logging\ndef on_post_build(config): {warn}\n")
    course.write("mkdocs.yml", course.read("mkdocs.yml") + "hooks: [hook.py]\n")
    assert course.run("mkdocs", "build", "--strict").returncode == 1
    assert "Good." in course.html()
