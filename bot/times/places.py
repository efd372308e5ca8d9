"""The index from names of places to zones, built on first use from tzdata and CLDR."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files

from bot.times.text import fold
from bot.times.vocabulary import LANGUAGES
from bot.times.zone_names import COUNTRIES, NAMES, POPULAR

# Stations and villages that share their name with better-known places.
_OBSCURE = re.compile(r"Antarctica/|America/(?:North_Dakota|Indiana|Kentucky)/(?!Indian|Louis)")
_OLD_CITY = re.compile(r"(?:Africa|America|Asia|Europe)/[^/]+|Australia/Canberra")


def key_of(name: str) -> str:
    """A place's name as the index spells it: folded, and without punctuation."""
    return " ".join(re.sub(r"[\W_]+", " ", fold(name)).replace("saint ", "st ").split())


def rank(zone: str) -> int:
    """A sort key that puts the popular zones first."""
    return POPULAR.index(zone) if zone in POPULAR else len(POPULAR)


@cache
def rules_of(zone: str) -> bytes:
    """A zone's present rules, as the last line of its compiled file.

    They are equal for zones whose clocks agree from now on.
    """
    return _read(zone).splitlines()[-1]


def distinct(zones: Iterable[str]) -> list[str]:
    """The first zone of each set whose clocks agree."""
    found: dict[bytes, str] = {}
    for zone in zones:
        found.setdefault(rules_of(zone), zone)
    return list(found.values())


@cache
def index() -> dict[str, tuple[str, ...]]:
    """The zones that each key can mean, the popular ones first."""
    found: dict[str, list[str]] = defaultdict(list)
    for name, zone in _known_names():
        key = key_of(name)
        if zone not in found[key]:
            found[key].append(zone)
    chosen: dict[str, list[str]] = defaultdict(list)
    for zone, names in NAMES.items():
        for name in names.split("|"):
            chosen[name].append(zone)
    # What is chosen for a country in English holds for its names in other languages too.
    main = {
        tuple(found[key]): zones for key, zones in chosen.items() if len(found.get(key, ())) > 1
    }
    merged = {key: main.get(tuple(zones), zones) for key, zones in found.items()} | chosen
    return {key: tuple(sorted(zones, key=rank)) for key, zones in merged.items() if key}


def _read(name: str) -> bytes:
    return files("tzdata").joinpath("zoneinfo").joinpath(*name.split("/")).read_bytes()


def _known_names() -> Iterator[tuple[str, str]]:
    """Each name that tzdata or CLDR has for a zone, its city or its country, with that zone."""
    # Imported here because CLDR takes about 10 MB, and only choosing a zone needs it.
    from babel import Locale
    from babel.core import get_global

    rows = [line.split("\t") for line in _read("zone.tab").decode().splitlines() if line[:1] != "#"]
    country_of = {row[2]: row[0] for row in rows}
    locales = [Locale(language) for language in LANGUAGES]
    for zone, country in country_of.items():
        yield zone, zone
        if not _OBSCURE.match(zone):
            yield zone.rpartition("/")[2], zone
            for locale in locales:
                if city := locale.time_zones.get(zone, {}).get("city"):
                    yield city, zone
        for locale in locales:
            yield locale.territories.get(country, ""), zone
        for name in COUNTRIES.get(country, "").split("|"):
            yield name, zone

    # CLDR keeps an old name in its country, where IANA links "Iceland" to Abidjan.
    aliases = get_global("zone_aliases")
    for line in _read("tzdata.zi").decode().splitlines():
        if line.startswith("L "):
            _, target, old = line.split()
            if old in country_of:
                continue
            zone = aliases[old] if aliases.get(old) in country_of else target
            if zone.startswith("Etc/"):
                zone = "UTC"
            yield old, zone
            if _OLD_CITY.fullmatch(old):
                yield old.rpartition("/")[2], zone
    yield from (("Etc/UTC", "UTC"), ("Etc/GMT", "UTC"))
