"""A fault that lasts must not bury the rest of the log."""

import logging

import pytest

from niuniu_adapters.cli.logs import start_logging


@pytest.fixture
def logged(niuniu, capsys):
    def logged(entries):
        """The lines written for `(seconds, text)` entries."""
        start_logging("INFO")
        for seconds, text in entries:
            fields = {"name": "niuniu", "levelno": logging.WARNING, "msg": text, "created": 1e9 + seconds}
            logging.getLogger("niuniu").handle(logging.makeLogRecord(fields))
        return [line.partition(" niuniu: ")[2] for line in capsys.readouterr().err.splitlines()]

    return logged


def test_thousands_of_one_refusal_take_a_few_lines_and_hide_no_other(logged):
    flood = [(n / 10, f"Refused in telegram:-100{n} (429): retry after {n % 60} s") for n in range(5_000)]

    lines = logged([*flood, (500, "Refused in discord:1 (50013)"), (500, "Refused in discord:1 (50035)")])

    assert len(lines) == 8 and lines[5].endswith("[1,000 like this so far]")
    assert "50013" in lines[6] and "50035" in lines[7]


def test_a_fault_that_goes_on_is_written_hourly_and_one_that_returns_is_written_afresh(logged):
    day = [(60 * minute, "100% down") for minute in range(24 * 60)]

    lines = logged([*day, (200_000, "100% down")])

    assert 24 < len(lines) < 32 and lines[-1] == "100% down"
