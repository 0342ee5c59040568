"""The command that the package brings behaves as the binary does."""

import os
import signal
import subprocess
import sys
import time
from importlib.metadata import version
from pathlib import Path

import pytest
from support import COMMAND, ILLEGAL, LEGAL, UNREADABLE, run

import ludo_replay


def test_exit_statuses() -> None:
    assert [run("verify", given=it).returncode for it in (LEGAL, ILLEGAL, UNREADABLE)] == [0, 1, 2]
    refused = run("verify", "--nonsense")
    assert refused.returncode == 2 and "Usage: ludo-replay verify" in refused.stderr


def test_it_runs_as_a_module_and_has_the_version_of_the_package() -> None:
    printed = subprocess.check_output([sys.executable, "-m", "ludo_replay", "--version"], text=True)
    assert printed.split() == ["ludo-replay", ludo_replay.__version__]
    assert ludo_replay.__version__ == version("ludo-replay")


def test_a_file_name_need_not_be_unicode(tmp_path: Path) -> None:
    path = tmp_path / "game\udcff.ldn"
    path.write_text(LEGAL)
    assert run("verify", path).returncode == 0


def test_a_closed_pipe_ends_it_quietly() -> None:
    words = [COMMAND, "generate", "--games", "100000000"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout and process.stderr and process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_closed_standard_stream_is_no_file_to_write_to(tmp_path: Path) -> None:
    output = tmp_path / "games.ldn"
    words = ["sh", "-c", '"$0" convert --to ldn -o "$1" 2>&-', COMMAND, str(output)]
    finished = subprocess.run(words, input=UNREADABLE.encode(), check=False)
    assert (finished.returncode, output.read_text()) == (2, UNREADABLE)


@pytest.mark.parametrize("is_to_file", [False, True])
def test_ctrl_c_ends_it_at_once_and_leaves_no_draft(tmp_path: Path, is_to_file: bool) -> None:
    output = tmp_path / "games.json" if is_to_file else os.devnull
    words = [COMMAND, "convert", "--to", "json", "-o", str(output)]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdin and process.stderr
        # More than a pipe holds, so the command is reading by the time that this returns.
        process.stdin.write(LEGAL.encode() * 5000)
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (-signal.SIGINT, b"")
    assert not list(tmp_path.iterdir())


def test_conform_drives_a_child() -> None:
    finished = run("conform", "--rules", "british", "--positions", "20", "--", COMMAND, "engine")
    assert finished.returncode == 0, finished.stdout


def test_ctrl_c_in_conform_ends_its_child(tmp_path: Path) -> None:
    note = tmp_path / "pid"
    engine = ["sh", "-c", 'echo $$ >"$0.new" && mv "$0.new" "$0" && exec sleep 600', str(note)]
    words = [COMMAND, "conform", "--rules", "british", "--timeout", "600", "--", *engine]
    with subprocess.Popen(words) as process:
        while not note.exists() and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    assert not Path("/proc", note.read_text().strip()).exists()
