import subprocess
import sys
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from pathlib import Path

import pytest

from bot.times import NotUnderstood, read_zone, suggest_zones, zone_of
from bot.times.places import index

TAKEN = {
    "Europe/Berlin": ["europe/BERLIN", "berlin", "CET", "CEST", "MEZ", "Germany", "Deutschland",
                      "München", "Berlin, Germany", "Berlin (CET)",
                      "Central European Summer Time", "Alemanha"],
    "Europe/Vienna": ["Wien", "Österreich"],
    "Europe/London": ["BST", "UK", "U.K.", "United Kingdom", "uk time", "London, UK"],
    "Europe/Madrid": ["Spain", "Spanien", "Barcelona"],
    "Europe/Kyiv": ["Europe/Kiev", "kiev", "Ukraine"],
    "Europe/Oslo": ["Europe/Oslo", "Norway"],
    "Atlantic/Reykjavik": ["Iceland"],
    "America/New_York": ["new york", "Eastern", "EST", "US/Eastern", "Eastern Time (ET)",
                         "Nova York",
                         "Portland, Maine", "Washington, DC", "EST5EDT"],
    "America/Chicago": ["CT", "CDT", "Central Time", "Austin, Texas", "Austin, TX", "Houston, USA"],
    "America/Los_Angeles": ["PST", "Pacific Standard Time", "Seattle", "Portland, Oregon"],
    "America/Sao_Paulo": ["São Paulo", "sao paulo", "BRT", "Horário de Brasília"],
    "America/Mexico_City": ["Mexico City time"],
    "Asia/Kolkata": ["India", "Asia/Calcutta", "Mumbai", "India Standard Time"],
    "America/Denver": ["MDT", "Mountain Time"],
    "Australia/Sydney": ["AEDT", "Australian Eastern Daylight Time"],
    "Australia/Brisbane": ["Brisbane (AEST)", "Queensland"],
    "Asia/Almaty": ["Kazakhstan"],
    "UTC": ["utc", "GMT", "UTC+0", "Etc/UTC", "UTC±0", "gmt0"],
    "UTC+02:00": ["UTC+2", "+2", "+0200", "Etc/GMT-2", "GMT + 2h"],
    "UTC-03:00": ["gmt -3", "UTC−3", "Etc/GMT+3", "(UTC-03:00)"],
    "UTC+05:30": ["+05:30", "+530", "UTC+5.5", "UTC+5.30"],
    "UTC+10:00": ["+10"],
    "UTC+14:00": ["UTC+14"],
}  # fmt: skip


@pytest.mark.parametrize("zone", TAKEN)
def test_taken(zone):
    typed = [zone, *TAKEN[zone]]
    assert {text: read_zone(text) for text in typed} == dict.fromkeys(typed, zone)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("IST", "`Asia/Kolkata`, `Europe/Dublin`, `Asia/Jerusalem`"),
        ("AEST", "`Australia/Sydney`, `Australia/Brisbane`"),
        ("Australian Eastern Standard Time", "`Australia/Sydney`, `Australia/Brisbane`"),
        ("ACST", "`Australia/Adelaide`, `Australia/Darwin`"),
        ("MST", "`America/Denver`, `America/Phoenix`"),
        ("Mountain Standard Time", "`America/Denver`, `America/Phoenix`"),
        ("CST", "`America/Chicago`, `America/Mexico_City`, `Asia/Shanghai`"),
        ("USA", "`America/New_York`, `America/Chicago`, `America/Denver`, `America/Los_Angeles`"),
        ("Brasil", "America/Sao_Paulo"),
        ("Australia", "Australia/Perth"),
        ("Georgia", "Asia/Tbilisi"),
        ("Georgien, Ohio", "do not know"),
        ("Portland", "several"),
        ("West", "several"),
        ("Central America", "several"),
        ("London, Ontario", "do not know"),
        ("Paris, TX", "do not know"),
        ("Davis", "do not know"),
        ("localtime", "do not know"),
        ("", "do not know"),
        ("UTC+15", "between"),
        ("UTC-13", "between"),
        ("UTC 2", "sign"),
        ("2", "sign"),
    ],
)
def test_refused(text, said):
    with pytest.raises(NotUnderstood, match=said):
        read_zone(text)


def test_every_iana_name_keeps_its_clock():
    summer = datetime(2027, 7, 1, tzinfo=UTC)
    for name in files("tzdata").joinpath("zones").read_text().split():
        if "/" in name:
            read, given = (summer.astimezone(zone_of(zone)) for zone in (read_zone(name), name))
            assert read.utcoffset() == given.utcoffset(), name


def test_every_zone_in_the_index_reads_as_itself():
    for zone in {zone for zones in index().values() for zone in zones}:
        assert read_zone(zone) == zone


@pytest.mark.parametrize(
    ("name", "winter", "summer"),
    [
        ("Europe/Berlin", 1, 2),
        ("UTC+05:30", 5.5, 5.5),
        ("UTC-03:30", -3.5, -3.5),
        *((gone, 0, 0) for gone in ("UTC", "Mars/Olympus", "America/Indiana", "", "localtime")),
    ],
)
def test_offsets(name, winter, summer):
    offsets = [datetime(2027, month, 1, tzinfo=zone_of(name)).utcoffset() for month in (1, 7)]
    assert offsets == [timedelta(hours=winter), timedelta(hours=summer)]


def test_a_stored_zone_needs_neither_the_systems_database_nor_cldr():
    code = (
        "import sys, zoneinfo; zoneinfo.reset_tzpath([]); from bot.times import zone_of;"
        "print(zone_of('Asia/Tokyo'), {'babel', 'discord'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[3])
    assert printed.strip() == b"Asia/Tokyo set()"


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("", "Europe/London"),
        ("ber", "Europe/Berlin"),
        ("new y", "America/New_York"),
        ("york", "America/New_York"),
        ("berlni", "Europe/Berlin"),
        ("america/", "America/New_York"),
        ("ist", "Asia/Kolkata"),
        ("utc+2", "UTC+02:00"),
        ("utc+", "UTC+01:00"),
        ("gmt-", "UTC-01:00"),
    ],
)
def test_suggestions(text, first):
    found = suggest_zones(text)
    assert found[0] == first
    assert len(found) == len(set(found)) <= 25
    assert [read_zone(zone) for zone in found] == found
