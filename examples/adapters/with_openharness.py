"""An adapter for openharness-ai, which renders a typed skill with the placeholders of Claude Code."""

from adapter_loop import Session, serve_requests
from openharness.commands.registry import _render_skill_command_prompt
from openharness.skills.loader import load_skills_from_dirs
from openharness.skills.registry import SkillRegistry


def load_skills(skills_root: str) -> Session:
    registry = SkillRegistry()
    for skill in load_skills_from_dirs([skills_root]):
        registry.register(skill)

    def activate_skill(name: str, arguments: str) -> str:
        skill = registry.get(name)
        return _render_skill_command_prompt(skill, arguments) if skill and skill.user_invocable else ""

    entries = [{"name": skill.name, "description": skill.description} for skill in registry.list_skills()]
    return Session(entries, activate_skill)


if __name__ == "__main__":
    serve_requests("openharness-ai", ["scanning", "type"], load_skills)
