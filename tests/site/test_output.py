import pytest

from estlearn.site.core.faults import Fault
from estlearn.site.output import Output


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
