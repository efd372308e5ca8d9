"""The service files. The container's script runs with stand-ins for `anachrony` and `sleep`."""

import os
import shutil
import subprocess
from configparser import ConfigParser
from pathlib import Path

import pytest

from bot.cli.hosting import CRASHED, NEEDS_THE_HOST, TRY_LATER

DEPLOY = Path(__file__).parents[2] / "deploy"
needs_a_shell = pytest.mark.skipif(os.name != "posix", reason="the script is for Linux")


def test_the_unit_stays_within_discords_connections_and_stops_at_a_settings_fault():
    unit = ConfigParser(strict=False)
    unit.read(DEPLOY / "anachrony.service")
    assert 24 * 60 / int(unit["Service"]["RestartSec"].removesuffix("min")) < 1000
    assert unit["Service"]["RestartPreventExitStatus"] == str(NEEDS_THE_HOST)


def supervising(folder, **stand_ins):
    for name, script in stand_ins.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o700)
    return subprocess.Popen(
        ["sh", DEPLOY / "supervise.sh"],
        env=os.environ | {"PATH": f"{folder}:{os.environ['PATH']}"},
        stdout=subprocess.PIPE,
        text=True,
    )


@needs_a_shell
@pytest.mark.parametrize(
    ("status", "story"),
    [
        (TRY_LATER, ["run", "180", "run"]),
        (CRASHED, ["run", "180", "run"]),
        (NEEDS_THE_HOST, ["run", "86400", "86400"]),
    ],
)
def test_the_container_waits_before_a_restart_and_for_ever_after_a_fault(tmp_path, status, story):
    with supervising(tmp_path, anachrony=f"echo $1; exit {status}", sleep="echo $1") as script:
        told = [script.stdout.readline().strip() for _ in story]
        script.kill()
    assert told == story


@needs_a_shell
def test_stopping_the_container_lets_the_bot_close(tmp_path):
    pause = f"{shutil.which('sleep')} 0.05"
    bot = f"trap '{pause}; echo closed; exit' TERM; {pause}; echo up; while :; do {pause}; done"
    with supervising(tmp_path, anachrony=bot) as script:
        assert script.stdout.readline() == "up\n"
        script.terminate()
        assert script.stdout.read() == "closed\n"
    assert script.returncode == 0
