title: Past a second limit a skill is not even named
client: copilot
# A name takes 59 characters with its comma and space, so 84 of them just fit.
launch: { env: { SKILL_CHAR_BUDGET: "1" } }
exact: true
others: ["a-name-that-is-long-enough-to-use-up-the-list-of-names-{10..94}"]
tree:
  .github/skills/a-name-that-is-long-enough-to-use-up-the-list-of-names-{10..94}: skill
steps:
  - listing:
      a-name-that-is-long-enough-to-use-up-the-list-of-names-93: name-only
      a-name-that-is-long-enough-to-use-up-the-list-of-names-94: absent
    rule: budget-names-limit
