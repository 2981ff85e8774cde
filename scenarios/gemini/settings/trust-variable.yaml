title: A variable trusts a directory that is recorded as untrusted
client: gemini
launch: { untrusted: true, env: { GEMINI_CLI_TRUST_WORKSPACE: "true" } }
exact: true
tree:
  .gemini/skills/lint: skill
steps:
  - { listing: { lint: .gemini/skills/lint }, rule: trust-variable }
