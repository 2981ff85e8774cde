title: A skill that only the user can run
client: codex
exact: true
others: [deploy]
tree:
  .agents/skills/deploy: skill
  .agents/skills/deploy/agents/openai.yaml: "policy: { allow_implicit_invocation: false }"
steps:
  - { type: $deploy, runs: .agents/skills/deploy, listing: { deploy: absent }, rule: policy-explicit-only }
