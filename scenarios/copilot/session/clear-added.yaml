title: A new conversation forgets a directory that was added in the last
client: copilot
exact: true
controls: [lint]
tree:
  /tools/.github/skills/lint: skill
steps:
  - add-dir: /tools
  - { do: clear, menu: { lint: absent }, rule: live-clear-added }
