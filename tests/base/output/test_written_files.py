"""The one way in which output is written: what it replaces, what it keeps, and what a kill leaves."""

import json
import os
import shutil
import tempfile
from hashlib import sha256
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.base.output.origins import Project
from kitgen.base.output.written_files import NAME, earlier_files, plan_update, project_folder
from kitgen.base.problems import InputError, Problems

SITE = Path("output/saga")
FIRST = {"index.html": b"first", "same.html": b"same", "people/spy.html": b"SECRET"}
SECOND = {"index.html": b"SECRET second", "same.html": b"same", "maps/lair.html": b"SECRET lair"}
THIRD = {"index.html": b"third", "same.html": b"same"}


def publish(files, folder=SITE, source="saga", title="Saga"):
    Path(source).mkdir(parents=True, exist_ok=True)
    problems = Problems()
    destination = project_folder(folder, Project("campaign", Path(source), title), "public")
    plan_update(destination, files, (), lambda name: True).write(problems)
    return problems


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != NAME)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def is_killed_at(step, action):
    """Run the action in a process that dies, with no cleaning up, just before that change to the disk."""
    child = os.fork()
    if child:
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, 9)
        return status == 9
    steps = count()

    def dying(real):
        return lambda *given, **named: os._exit(9) if next(steps) == step else real(*given, **named)

    try:
        for name in ("fsync", "replace", "rename", "unlink", "mkdir", "rmdir"):
            setattr(os, name, dying(getattr(os, name)))
        action()
        os._exit(0)
    finally:
        os._exit(1)


def after_each_kill(prepare, action):
    """Yield with the disk as a kill at each step of the action leaves it."""
    for step in count():
        shutil.rmtree("output", ignore_errors=True)
        prepare()
        if not is_killed_at(step, action):
            assert step > 10
            return
        yield


needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
forks_with_threads = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")


@needs_fork
@forks_with_threads
@pytest.mark.parametrize("earlier", [{}, FIRST], ids=["first run", "later run"])
def test_after_a_kill_at_any_step_the_next_run_leaves_only_its_own_files(project, earlier):
    for _ in after_each_kill(lambda: publish(earlier), lambda: publish(SECOND)):
        assert not list(SITE.rglob("*.part"))
        assert not list(publish(THIRD))
        assert contents(Path("output")) == {f"saga/{name}": data for name, data in THIRD.items()}
        assert earlier_files(SITE) == list(THIRD)


@needs_fork
@forks_with_threads
def test_a_kill_at_any_step_loses_no_edit(project):
    def publish_and_edit():
        publish(FIRST)
        (SITE / "index.html").write_bytes(b"my index")
        (SITE / "people/spy.html").write_bytes(b"my spy")

    for _ in after_each_kill(publish_and_edit, lambda: publish(SECOND)):
        publish(THIRD)
        assert contents(SITE) == THIRD
        assert contents(Path("output/saga-edited")) == {"index.html": b"my index", "people/spy.html": b"my spy"}


def test_drafts_that_were_left_among_the_files_are_swept(project):
    publish(FIRST)
    project.write("output/saga/maps/.lair.html.4242.part", "SECRET")
    publish(FIRST)
    assert contents(SITE) == FIRST


NAMES = st.sampled_from(["a.html", "b.html", "inner/c.html"])
RUNS = st.dictionaries(NAMES, st.sampled_from([b"one", b"two"]))


@given(st.lists(RUNS | NAMES, max_size=8))
def test_whatever_is_run_and_typed_in_turn_nothing_typed_is_lost(steps):
    with tempfile.TemporaryDirectory() as top:
        site, typed = Path(top, "output/saga"), set()
        for number, step in enumerate(steps):
            if isinstance(step, str):
                file, text = site / step, f"typed {number}".encode()
                file.parent.mkdir(parents=True, exist_ok=True)
                typed.discard(file.read_bytes() if file.exists() else b"")
                typed.add(text)
                file.write_bytes(text)
                continue
            before = contents(Path(top))
            try:
                publish(step, site, Path(top, "saga"))
            except InputError:
                assert contents(Path(top)) == before
            else:
                assert all(data in typed or step.get(name) == data for name, data in contents(site).items())
            assert typed <= set(contents(Path(top)).values())


def test_an_earlier_edit_that_was_set_aside_is_not_overwritten(project):
    for files, edit in ((FIRST, "one"), (SECOND, "two")):
        publish(files)
        project.write("output/saga/index.html", edit)
    publish(THIRD)
    assert contents(Path("output/saga-edited")) == {"index.html": b"one", "index-2.html": b"two"}


def test_edits_are_not_moved_into_a_folder_of_the_users(project):
    project.write("output/saga-edited/mine.txt", "mine")
    publish(FIRST)
    project.write("output/saga/index.html", "edit")
    publish(THIRD)
    assert [path.name for path in Path("output/saga-edited").iterdir()] == ["mine.txt"]
    assert contents(Path("output/saga-edited-2")) == {"index.html": b"edit"}


def test_a_record_cannot_name_a_file_outside_its_folder(project):
    mine = project.write("output/mine.txt", "mine")
    listed = dict.fromkeys(["../mine.txt", str(mine)], sha256(b"mine").hexdigest())
    project.write(f"output/saga/{NAME}", json.dumps({"version": 1, "files": listed}))
    publish(THIRD)
    assert mine.read_text() == "mine"


def test_a_record_of_version_one_is_read(project):
    project.write("output/saga/old.html", "old")
    project.write(f"output/saga/{NAME}", json.dumps({"version": 1, "files": {"old.html": sha256(b"old").hexdigest()}}))
    assert not list(publish(THIRD))
    assert contents(Path("output")) == {f"saga/{name}": data for name, data in THIRD.items()}


def test_the_record_names_no_folder_of_the_computer(project):
    publish(THIRD, source="marta-is-a-vampire/notes", title="Harrow")
    record = (SITE / NAME).read_text()
    assert not [word for word in ("vampire", "notes", "Harrow", "project") if word in record]


def test_a_project_that_has_moved_keeps_its_folder(project):
    publish(FIRST, source="a/saga")
    Path("a").rename("b")
    publish(THIRD, source="b/saga")
    assert contents(SITE) == THIRD


def test_an_output_folder_that_has_moved_keeps_its_project(project):
    publish(FIRST, Path("saga/output/saga"))
    Path("saga/output").rename("output")
    publish(THIRD)
    assert contents(SITE) == THIRD


def test_a_copy_of_a_project_with_its_output_goes_on_by_itself(project):
    publish(FIRST, Path("here/output/saga"), "here/saga")
    shutil.copytree("here", "clone")
    publish(THIRD, Path("clone/output/saga"), "clone/saga", title="Renamed")
    assert (contents(Path("here/output/saga")), contents(Path("clone/output/saga"))) == (FIRST, THIRD)


def test_a_project_with_another_title_does_not_inherit_the_folder_of_one_that_is_gone(project):
    publish(FIRST, source="a/saga")
    shutil.rmtree("a")
    with pytest.raises(InputError, match="another project"):
        publish(THIRD, source="b/saga", title="Another")
