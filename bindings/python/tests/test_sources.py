"""The forms in which games may be passed, and reading them as a stream."""

import gzip
import io
import itertools
import os
from pathlib import Path
from typing import Any

import pytest
from support import ILLEGAL, LEGAL, UNREADABLE

from ludo_replay import Event, Game, LudoError, UnreadableError, convert, iter_verify, read, verify

ARCHIVE = LEGAL + ILLEGAL + UNREADABLE


def outcomes(source: Any) -> list[str]:
    return [verdict.verdict for verdict in verify(source)]


def test_every_form_gives_the_same_verdicts(tmp_path: Path) -> None:
    content = ARCHIVE.encode()
    path = tmp_path / "games\udcff.ldn.gz"
    path.write_bytes(gzip.compress(content))
    with path.open("rb") as file, gzip.open(path) as unzipped:
        sources = [ARCHIVE, content, bytearray(content), memoryview(content), path, file, unzipped]
        sources += [io.BytesIO(content), io.StringIO(ARCHIVE), ARCHIVE.encode("utf-16")]
        for source in [*sources, [LEGAL, ILLEGAL, UNREADABLE], read(path)]:
            assert outcomes(source) == ["legal", "illegal", "unreadable"], source
    assert (outcomes([]), outcomes("")) == ([], ["unreadable"])


def test_a_record_knows_where_it_was_found(tmp_path: Path) -> None:
    path = tmp_path / "games.ldn"
    path.write_text(ARCHIVE)
    legal, illegal, unreadable = read(path)
    assert (illegal.file, illegal.game, illegal.events[1]) == (str(path), 2, Event("R2:1-4"))
    assert repr(illegal) == f"<Record {path}#2>"
    assert verify(illegal) == verify(path)[1:2]
    assert Game.load(legal).events == legal.events
    with pytest.raises(UnreadableError):
        _ = unreadable.events


def test_an_encoding_can_be_named() -> None:
    russian = LEGAL.replace("North", "Север")
    for source in russian.encode("koi8-r"), russian:
        assert verify(read(source, encoding="koi8-r"))[0].players["R"] == "Север"


class Endless:
    def __init__(self, failure: BaseException | None = None) -> None:
        self.reads = 0
        self.failure = failure

    def read(self, size: int) -> bytes:
        self.reads += 1
        if self.failure and self.reads > 2:
            raise self.failure
        return LEGAL.encode() * 10


def test_an_endless_input_is_read_only_as_far_as_it_is_wanted() -> None:
    pairs = itertools.islice(zip(iter_verify(Endless()), read(Endless()), strict=True), 25)
    assert [(one.game, other.game) for one, other in pairs] == [(it, it) for it in range(1, 26)]


def test_a_verdict_does_not_wait_for_a_pipe_to_fill() -> None:
    reading, writing = os.pipe()
    with open(reading, "rb") as pipe, open(writing, "wb", buffering=0) as feed:
        feed.write(convert(LEGAL + ILLEGAL, "jsonl").encode())
        verdicts = iter_verify(pipe)
        assert [next(verdicts).verdict, next(verdicts).verdict] == ["legal", "illegal"]


@pytest.mark.parametrize("failure", [TimeoutError("no answer"), KeyboardInterrupt()])
def test_what_a_file_raises_is_raised_and_blames_no_game(failure: BaseException) -> None:
    with pytest.raises(type(failure)) as raised:
        for verdict in iter_verify(Endless(failure)):
            assert verdict.verdict == "legal"
    assert raised.value is failure
    assert outcomes(LEGAL) == ["legal"]


def test_a_missing_file_is_an_os_error(tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError):
        verify(tmp_path / "none.ldn")


def test_corrupt_gzip_accuses_nobody(tmp_path: Path) -> None:
    sound = gzip.compress(LEGAL.encode() * 3000, compresslevel=0)
    corrupt = sound.replace(b"R2:1-3", b"R2:1-4", 1)
    path = tmp_path / "games.gz"
    path.write_bytes(corrupt)
    for source in corrupt, path:
        found = outcomes(source)
        assert found[0] == "unreadable" and "illegal" not in found
    with pytest.raises(UnreadableError, match="withdrawn"):
        verify(io.BytesIO(corrupt))


def test_a_file_name_as_text_is_refused_with_what_to_give_instead() -> None:
    with pytest.raises(LudoError, match="give a Path"):
        verify("games/first.ldn")
