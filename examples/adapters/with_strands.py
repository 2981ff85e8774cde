"""An adapter for strands-agents, whose plugin adds a catalog and a `skills` tool to an agent."""

import asyncio
from unittest.mock import Mock

from adapter_loop import Session, parse_catalog, serve_requests
from strands import Agent, AgentSkills
from strands.hooks import BeforeInvocationEvent


def load_skills(skills_root: str) -> Session:
    agent = Agent(model=Mock(stateful=False), plugins=[AgentSkills(skills_root)], record_direct_tool_call=False)
    asyncio.run(agent.hooks.invoke_callbacks_async(BeforeInvocationEvent(agent=agent)))

    def activate_skill(name: str, _arguments: str) -> str:
        return "".join(part["text"] for part in agent.tool.skills(skill_name=name)["content"])

    return Session(parse_catalog(agent.system_prompt or ""), activate_skill)


if __name__ == "__main__":
    serve_requests("strands-agents", ["scanning", "listing", "call"], load_skills)
