"""An adapter for skills-ref, a library that only parses one skill."""

import json
import sys
from importlib.metadata import version
from pathlib import Path

from skills_ref import SkillError, read_properties


def load(files: list[str]) -> list[dict[str, str]]:
    loaded = []
    for file in files:
        try:
            skill = read_properties(Path(file).parent)
        except (SkillError, UnicodeDecodeError):
            continue  # The library's ways to refuse one file. Anything else is a crash, and shows as one.
        loaded.append({"name": skill.name, "description": skill.description})
    return loaded


def main() -> None:
    reply: dict[str, object] = {}
    for line in sys.stdin:
        request = json.loads(line)
        match request["op"]:
            case "hello":
                reply = {"protocol": 1, "name": f"skills-ref {version('skills-ref')}", "capabilities": ["parsing"]}
            case "start":
                reply = {"loaded": load(request["skill_files"])}
            case "event":
                pass  # With these capabilities the only event is `look`, so the last reply stands.
            case "stop":
                return
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
