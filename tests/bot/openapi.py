"""Checking the bot's requests against Discord's published OpenAPI description.

That is github.com/discord/discord-api-spec, and is not in this repository.
"""

import json
import os
import re
from functools import cache
from pathlib import Path

import jsonschema_rs

DEFAULT_FILE = Path(__file__).resolve().parents[3] / "shared" / "discord-openapi.json"
FILE = Path(os.environ.get("DISCORD_OPENAPI", DEFAULT_FILE))


@cache
def _description():
    return json.loads(FILE.read_bytes())


@cache
def _routes():
    """Each path as a pattern, those with most fixed words first."""
    paths = sorted(_description()["paths"], key=lambda path: path.count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), path) for path in paths]


@cache
def _validator(method, path):
    body = _description()["paths"][path][method.lower()]["requestBody"]
    schema = body["content"]["application/json"]["schema"]
    return jsonschema_rs.Draft202012Validator(schema | {"components": _description()["components"]})


def _as_discord_reads(value, key=""):
    """Discord takes an id as a number too, though its description has only the string."""
    if isinstance(value, dict):
        is_component = "type" in value and "name" not in value
        return {
            name: item if is_component and name == "id" else _as_discord_reads(item, name)
            for name, item in value.items()
        }
    if isinstance(value, list):
        return [_as_discord_reads(item, key) for item in value]
    return (
        str(value) if isinstance(value, int) and key in ("id", "users", "recipient_id") else value
    )


def faults_in(requests):
    """What the description has against these requests of simcord's."""
    faults = []
    for request in requests:
        path = next((path for pattern, path in _routes() if pattern.fullmatch(request.path)), None)
        if path is None or request.method.lower() not in _description()["paths"][path]:
            faults.append(f"{request.method} {request.path}: there is no such route")
        elif request.json is not None:
            errors = _validator(request.method, path).iter_errors(_as_discord_reads(request.json))
            faults += [f"{request.method} {path}: {e.instance_path} {e.message}" for e in errors]
    return faults
