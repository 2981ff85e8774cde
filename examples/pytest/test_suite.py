"""Runs an exported suite with no adapter: `skillsim export suite --client agentskills && pytest test_suite.py`."""

import json
import re
from pathlib import Path

import pytest
from strands import Skill


def load_skills(skills_root: Path) -> list[tuple[str, str]]:
    """Replace this with your loader. It returns the name and description of each skill."""
    return list({skill.name: skill.description for skill in Skill.from_directory(skills_root)}.items())


@pytest.mark.parametrize("file", sorted(Path("suite").glob("*/*/*/expected.json")), ids=lambda file: str(file.parent))
def test_scenario(file: Path) -> None:
    scenario = json.loads(file.read_text(encoding="utf-8"))
    if not scenario["loaded_suffices"] or set(scenario["needs"]) - {"parsing", "scanning", "menu", "listing"}:
        pytest.skip(f"needs {scenario['needs']}")
    skills = load_skills(file.parent / scenario["skills_root"])
    assert set(scenario["controls"]) <= {name for name, _ in skills}
    for step in sorted(scenario["steps"], key=lambda step: step["on_mismatch"] != "fail"):
        for check in step["checks"]:
            texts = [description for name, description in skills if name == check["name"]]
            is_met = any(len(one) == len(texts) and all(map(re.search, one, texts)) for one in check["patterns"])
            if not is_met and step["on_mismatch"] == "differs":
                pytest.xfail(f"differs on {step['rules']}")
            assert is_met, f"{check['name']}: expected {check['expected']}, seen {texts}"
    assert {name for name, _ in skills} <= set(scenario["allowed_names"])
