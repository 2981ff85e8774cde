title: A session in a subfolder does not have the repository's skills
client: gemini
cwd: apps/web
exact: true
tree:
  .gemini/skills/top: skill
  apps/.agents/skills/middle: skill
  apps/web/.gemini/skills/own: skill
steps:
  - { listing: { top: absent, middle: absent, own: apps/web/.gemini/skills/own }, rule: loc-no-walk }
