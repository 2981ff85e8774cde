"""An adapter for agno, with its default validation."""

import json

from adapter_loop import Session, parse_catalog, serve_requests
from agno.skills import LocalSkills, Skills


def load_skills(skills_root: str) -> Session:
    skills = Skills([LocalSkills(skills_root)])

    def activate_skill(name: str, _arguments: str) -> str:
        [tool] = [tool.entrypoint for tool in skills.get_tools() if tool.name == "get_skill_instructions"]
        assert tool is not None
        return str(json.loads(tool(name)).get("instructions", ""))

    return Session(parse_catalog(skills.get_system_prompt_snippet()), activate_skill)


if __name__ == "__main__":
    serve_requests("agno", ["scanning", "listing", "call"], load_skills)
