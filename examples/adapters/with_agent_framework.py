"""An adapter for agent-framework-core, whose provider adds a catalog and a `load_skill` tool before each run."""

import asyncio
from unittest.mock import Mock

from adapter_loop import Session, parse_catalog, serve_requests
from agent_framework import AgentSession, SessionContext, SkillsProvider


def load_skills(skills_root: str) -> Session:
    context = SessionContext(input_messages=[])
    provider = SkillsProvider.from_paths(skills_root)
    asyncio.run(provider.before_run(agent=Mock(), session=AgentSession(), context=context, state={}))

    def activate_skill(name: str, _arguments: str) -> str:
        tools = [tool for tool in context.tools if tool.name == "load_skill"]
        return "".join(part.text for tool in tools for part in asyncio.run(tool.invoke(arguments={"skill_name": name})))

    return Session(parse_catalog("\n".join(context.instructions)), activate_skill)


if __name__ == "__main__":
    serve_requests("agent-framework-core", ["scanning", "listing", "call"], load_skills)
