"""Calling kitgen neither disturbs the caller's process nor depends on its state. Each caller here is a real script."""

import os
import subprocess
import sys
import textwrap
from pathlib import PureWindowsPath

import pytest

import kitgen
from kitgen.base.processes.isolation import owning_the_process
from kitgen.base.reading.paths import path_from_address

pytestmark = pytest.mark.as_a_library

TOO_LARGE = "{{ card.name * 999999999 }}"
TOO_SLOW = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"


def script(project, text):
    """What a program prints. It has no guard round its main code, and any warning is an error."""
    file = project.write("programs/caller.py", "import kitgen\n" + textwrap.dedent(text))
    done = subprocess.run([sys.executable, "-W", "error", file], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def test_threads_build_at_once_and_get_the_same_bytes(project):
    alone = project.deck().build().data
    script(
        project,
        """
        from concurrent.futures import ThreadPoolExecutor
        with ThreadPoolExecutor(2) as threads:
            list(threads.map(lambda name: kitgen.build("trial", output=name, cache=False, jobs=1), "abcd"))
    """,
    )
    assert [(project.folder / name / "trial/deck.pdf").read_bytes() for name in "abcd"] == [alone] * 4


def test_the_callers_process_is_left_as_it_was_even_during_a_call(project):
    project.deck()
    said = script(
        project,
        """
        import gc, logging, os, sys, threading, warnings
        def state():
            limits = __import__("resource").getrlimit(9) if sys.platform == "linux" else None
            loaded = sorted({"weasyprint", "PIL", "pikepdf", "pypdfium2", "reportlab", "jinja2"} & set(sys.modules))
            heard = logging.getLogger("weasyprint").handlers[:]
            return {**os.environ}, gc.isenabled(), threading.enumerate(), warnings.filters[:], limits, loaded, heard
        before, during = state(), []
        kitgen.build("trial", jobs=2, progress=lambda done, total: during.append(state()))
        print(len(during) > 1, all(each == before for each in (*during, state())))
    """,
    )
    assert said == ["True True"]


def test_the_callers_logging_and_own_weasyprint_change_nothing(project):
    project.write("trial/torn.svg", "<svg")
    project.deck("- name: Pilot \U00013000", front='<img src="torn.svg"><p style="margin: 9mm">{{ card.name }}')
    said = script(
        project,
        """
        import logging, threading, weasyprint
        logging.getLogger("weasyprint").setLevel(logging.CRITICAL)
        stop, failures = threading.Event(), []
        def busy():
            while not stop.wait(0.2):
                try:
                    weasyprint.HTML(string="<p style='colour: red'>A").write_pdf()
                    bytearray(500_000_000)
                except BaseException as error:
                    failures.append(error)
        thread = threading.Thread(target=busy)
        thread.start()
        codes = sorted(each.code for each in kitgen.check("trial"))
        stop.set()
        thread.join()
        print(codes, failures)
    """,
    )
    assert said == [f"{sorted(problem.code for problem in kitgen.check('trial'))} []"]
    assert "bad-picture" in said[0] and "-letter" in said[0] and "ignored-css" not in said[0]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("runaway", [TOO_LARGE, pytest.param(TOO_SLOW, marks=pytest.mark.slow)], ids=["memory", "time"])
def test_a_forked_child_has_limits_of_its_own_and_leaves_its_parent_working(project, runaway):
    project.deck()
    project.write("runaway/front.j2", runaway)
    project.write("runaway/kit.yaml", "components: {deck: {kind: deck, cards: [A], front: front.j2}}")
    said = script(
        project,
        """
        import os
        kitgen.check("trial")
        if not (child := os.fork()):
            print(kitgen.check("runaway")[0].code, flush=True)
            os._exit(0)
        print(kitgen.check("trial"), flush=True)
        os.waitpid(child, 0)
    """,
    )
    assert sorted(said) == ["()", "past-limit"]


def test_the_callers_own_classes_folder_and_file_mode_are_honoured(project):
    project.deck()
    project.write("yaml.py", "raise SystemExit('a file in the working folder was imported')")
    said = script(
        project,
        """
        import enum, os
        class Where:
            def __fspath__(self): return "../trial"
        class Paper(str, enum.Enum):
            US = "letter"
        kitgen.check("trial")
        os.chdir("programs")
        os.umask(0o077)
        result = kitgen.build(Where(), paper=Paper.US, only={"deck": 1}.keys())
        print(result.files[0].advice.split()[0], oct(result.files[0].path.stat().st_mode & 0o777))
    """,
    )
    assert said[0].startswith("Letter")
    assert sys.platform != "linux" or said == ["Letter 0o600"]


def test_an_error_in_the_progress_function_stops_the_build_and_the_next_one_works(project):
    def cancel(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        project.deck().build(progress=cancel)
    assert not (project.folder / "output").exists()
    assert "Pilot" in project.build().text()


def test_kitgen_still_works_where_no_python_can_be_started(project, monkeypatch):
    monkeypatch.setattr(sys, "executable", "")
    assert "Pilot" in project.deck().build(jobs=2).text()


def test_a_users_own_index_page_is_kept(project):
    project.write("saga/session-01.md", "Fog.")
    for name, run in (("saga", lambda: kitgen.write_up("saga", formats="html")), ("trial", project.deck().build)):
        own = project.write(f"output/{name}/index.html", "Mine")
        with pytest.raises(kitgen.InputError) as refused:
            run()
        assert [(problem.code, problem.place.file.name) for problem in refused.value.problems] == [
            ("would-overwrite", "index.html")
        ]
        assert [path.read_text() for path in own.parent.iterdir()] == ["Mine"]


def test_a_write_that_fails_half_way_says_which_files_changed(project, monkeypatch):
    project.kit(**{name: {"kind": "deck", "cards": ["Old"]} for name in "abc"}).build("a")
    project.kit(**{name: {"kind": "deck", "cards": ["New"]} for name in "abc"})
    replace = os.replace

    def locked(draft, path):
        if str(path).endswith("b.pdf"):
            raise PermissionError(13, "Permission denied")
        replace(draft, path)

    monkeypatch.setattr(os, "replace", locked)
    with owning_the_process():
        [error] = project.errors()
    new, old = error.partition("These are new")[2].split("as they were")
    assert (
        [name for name in "abc" if f"{name}.pdf" in new]
        == [name for name in "abc" if "New" in project.pdf(name).text()]
        == ["a"]
    )
    assert "b.pdf" in old and "c.pdf" in old


@pytest.mark.parametrize(
    ("address", "path"),
    [
        ("file://nas/games/owls/art%201.png", r"\\nas\games\owls\art 1.png"),
        ("file://NAS/Games/owls/art.png", r"\\nas\games\owls\art.png"),
        ("file://nas/payroll/art.png", None),
        ("file://elsewhere/games/owls/art.png", None),
        ("https://nas/games/owls/art.png", None),
    ],
)
def test_a_kit_on_a_windows_share_reaches_that_share_and_no_other(address, path):
    found = path_from_address(address, [PureWindowsPath(r"\\nas\games\owls"), PureWindowsPath(r"C:\kitgen")])
    assert (found and PureWindowsPath(str(found))) == (path and PureWindowsPath(path))
