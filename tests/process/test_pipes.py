"""The quick commands, as other programs meet them."""

import json
import os
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.process.host import NIUNIU

HAND = "4S 6H QD 9C 9D"
HEAVY = {"discord", "telegram", "aiohttp", "PIL", "aiosqlite", "fluent"}

pytestmark = pytest.mark.usefixtures("niuniu")


@pytest.mark.parametrize("arguments", [["hand", "♠4 ♥6 ♦Q ♣9 ♦9"], ["--help"]])
def test_quick_commands_load_no_heavy_library_and_speak_utf8_in_any_locale(arguments):
    variables = {"PYTHONPROFILEIMPORTTIME": "1", "PYTHONIOENCODING": "ascii", "TELEGRAM_TOKEN": "1:a"}
    done = subprocess.run([*NIUNIU, *arguments], env=os.environ | variables, capture_output=True, check=True)
    imported = {
        line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.decode().splitlines()
    }
    assert "typer" in imported
    assert not HEAVY & imported
    assert not done.stdout.decode("utf-8").isascii()


def test_closed_output_is_no_traceback():
    done = subprocess.run(
        ["sh", "-c", '"$@" >&-', "sh", *NIUNIU, "hand", "-"], env=os.environ, input=HAND.encode(), stderr=PIPE
    )
    assert done.stderr == b""


def test_each_job_is_answered_at_once_and_a_closed_pipe_is_no_error_message():
    with subprocess.Popen(
        [*NIUNIU, "hand", "--json", "-"], env=os.environ, stdin=PIPE, stdout=PIPE, stderr=PIPE, bufsize=0
    ) as process:
        process.stdin.write(f"{HAND}\n".encode())
        assert json.loads(process.stdout.readline())["hands"][0]["kind"] == "bull-8"
        process.stdout.close()
        process.stdin.write(f"{HAND}\n".encode())
        process.stdin.close()
        assert process.stderr.read() == b""


@pytest.mark.skipif(sys.platform != "linux", reason="It needs /dev/full.")
def test_output_that_cannot_be_written_is_a_failure():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*NIUNIU, "hand", HAND], env=os.environ, stdout=full, stderr=PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "Cannot go on: No space left on device.\n")
