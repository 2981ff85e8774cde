title: Skills stay listed when settings deny the tool that runs them
client: gemini
exact: true
tree:
  .gemini/skills/lint: skill
  .gemini/settings.json: { json: { tools: { exclude: [activate_skill] } } }
steps:
  - { call: lint, runs: nothing, listing: { lint: .gemini/skills/lint }, rule: tool-excluded }
  - { type: /lint, runs: nothing, rule: tool-excluded }
  - { change: { .gemini/settings.json: { json: { tools: { core: [read_file] } } } }, do: restart }
  - { call: lint, runs: nothing, listing: { lint: .gemini/skills/lint }, rule: tool-allowlist }
