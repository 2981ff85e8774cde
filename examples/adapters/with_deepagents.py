"""An adapter for deepagents, whose middleware scans the folders that it is given, and pins a skill by name."""

import json
import sys
from importlib.metadata import version
from typing import Any

from deepagents.backends import FilesystemBackend
from deepagents.middleware.skills import SkillsMiddleware
from langgraph.runtime import Runtime


def main() -> None:
    state: Any = {"messages": []}
    reply: dict[str, object]
    for line in sys.stdin:
        request = json.loads(line)
        match request:
            case {"op": "hello"}:
                name = f"deepagents {version('deepagents')}"
                print(json.dumps({"protocol": 1, "name": name, "capabilities": ["scanning", "type"]}), flush=True)
                continue
            case {"op": "start", "skills_root": root}:
                backend = FilesystemBackend(virtual_mode=False)
                middleware: SkillsMiddleware[None, Any] = SkillsMiddleware(backend=backend, sources=[root])
                state |= middleware.before_agent(state, Runtime(), {}) or {}
            case {"op": "stop"}:
                return
        skills = state["skills_metadata"]
        reply = {"loaded": [{"name": skill["name"], "description": skill["description"]} for skill in skills]}
        match request:
            case {"event": {"do": "turn", "text": text}}:
                named = [word[1:] for word in text.split()[:1] if word[0] in "/$"]
                update = middleware.before_model(state | {"pinned_skills": named}, Runtime()) or {}
                reply["ran"] = [message.content for message in update.get("messages", [])]
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
