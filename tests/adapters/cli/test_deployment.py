"""The `niuniu` commands of the service files and the manual, with each layout moved to a scratch folder."""

import os
import re
import shlex
from pathlib import Path

import pytest

from tests.room import Room

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs/hosting.md").read_text("utf-8")


def deployed(name):
    return (ROOT / "deploy" / name).read_text("utf-8")


def writable_folders(layout):
    if layout == "docker":
        return re.findall(r"(?m)^ +- \w+:(/\w+)$", deployed("compose.yaml"))
    names = re.search("StateDirectory=(.*)", deployed("niuniu-backup.service"))[1]
    return [f"/var/lib/{name}" for name in names.split()]


@pytest.mark.parametrize(
    ("layout", "service", "backup_unit", "restore_prefix"),
    [
        ("systemd", "niuniu.service", "niuniu-backup.service", "sudo -u niuniu /opt/niuniu/bin/niuniu"),
        ("docker", "Dockerfile", "niuniu-backup-docker.service", "docker compose run --rm bot"),
    ],
)
async def test_the_timers_backup_is_restored_as_the_manual_says(
    niuniu, tmp_path, layout, service, backup_unit, restore_prefix
):
    def moved(command):
        words = shlex.split(command)
        assert all(word.startswith(tuple(writable_folders(layout))) for word in words if word[0] == "/")
        return [f"{tmp_path}{word}" if word[0] == "/" else word for word in words]

    [database] = moved(re.search(r"NIUNIU_DATABASE=(\S+)", deployed(service))[1])
    if layout == "docker":  # The image sets it for every command; the unit, only for the bot.
        os.environ["NIUNIU_DATABASE"] = database
    room = Room(Path(database))
    await room.start()
    try:
        await room.person("Mei").says("daily")
        backup = niuniu(*moved(re.search("ExecStart=.*niuniu (backup .*)", deployed(backup_unit))[1]))
        await room.person("Raj").says("daily")
    finally:
        await room.stop()

    copy = re.search(r"niuniu-backup-[\d-]+", backup.out)[0]
    restore = re.search(f"{restore_prefix} (restore .*)", MANUAL)[1]
    assert niuniu(*moved(restore.replace("COPY", copy))).code == 0
    assert room.balances() == {"Mei": 11_000}


def test_the_systemd_steps_put_the_settings_where_the_unit_looks():
    folder = re.search(r"WorkingDirectory=(\S+)", deployed("niuniu.service"))[1]
    rules = re.search("NIUNIU_RULES=(.*)", (ROOT / ".env.example").read_text("utf-8"))[1]
    for name in (".env", rules):
        assert re.search(f"install .* {name} {folder}/{name}\n", MANUAL)


def test_every_systemd_command_in_the_manual_names_the_units_database():
    database = re.search(r"NIUNIU_DATABASE=(\S+)", deployed("niuniu.service"))[1]
    commands = re.findall("sudo -u niuniu .*", MANUAL)
    assert commands
    assert all(f"--database {database}" in command for command in commands)
