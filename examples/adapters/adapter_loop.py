"""The protocol loop that the adapters of libraries with a catalog and an activation tool share."""

import json
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import version

CATALOG_ENTRY = re.compile(r"<skill>\s*<name>\s*(.*?)\s*</name>\s*<description>(.*?)</description>", re.DOTALL)


@dataclass
class Session:
    """`listing` has the protocol's entries. `activate` takes a name and arguments, and returns the text sent."""

    listing: list[dict[str, str]]
    activate: Callable[[str, str], str]


def parse_catalog(prompt: str) -> list[dict[str, str]]:
    """Returns the entries of an XML catalog as the model reads them, including any that a description forges."""
    return [{"name": name, "description": description} for name, description in CATALOG_ENTRY.findall(prompt)]


def serve_requests(package: str, capabilities: list[str], load_skills: Callable[[str], Session]) -> None:
    """Answers the requests on stdin. `load_skills` takes the skills directory."""
    replies, sys.stdout = sys.stdout, sys.stderr  # Some libraries log to stdout.
    field = "listing" if "listing" in capabilities else "loaded"
    reply: dict[str, object]
    for line in sys.stdin:
        match json.loads(line):
            case {"op": "hello"}:
                reply = {"protocol": 1, "name": f"{package} {version(package)}", "capabilities": capabilities}
            case {"op": "start", "skills_root": skills_root}:
                try:
                    session = load_skills(skills_root)
                    reply = {field: session.listing}
                except Exception as error:  # noqa: BLE001 (any exception aborts the load)
                    reply = {"aborted": repr(error)}
            case {"event": {"call": {"name": name} as call}}:
                reply = {field: session.listing, "ran": [session.activate(name, call.get("args", ""))]}
            case {"event": {"text": text}} if text.startswith("/"):
                name, _, arguments = text[1:].partition(" ")
                reply = {field: session.listing, "ran": [session.activate(name, arguments)]}
            case {"op": "event"}:
                reply = {field: session.listing}
            case _:
                return
        print(json.dumps(reply), file=replies, flush=True)
