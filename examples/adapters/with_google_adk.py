"""An adapter for google-adk. `list_skills_in_dir` skips an invalid skill, whereas `load_skills_from_dir` raises."""

from pathlib import Path

from adapter_loop import Session, parse_catalog, serve_requests
from google.adk.skills import list_skills_in_dir, load_skill_from_dir
from google.adk.skills.prompt import format_skills_as_xml


def load_skills(skills_root: str) -> Session:
    skills = list_skills_in_dir(skills_root)

    def activate_skill(name: str, _arguments: str) -> str:
        return load_skill_from_dir(Path(skills_root, name)).instructions if name in skills else ""

    return Session(parse_catalog(format_skills_as_xml(list(skills.values()))), activate_skill)


if __name__ == "__main__":
    serve_requests("google-adk", ["scanning", "listing", "call"], load_skills)
