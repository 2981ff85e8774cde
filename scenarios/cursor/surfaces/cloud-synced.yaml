title: Syncing takes ~/.cursor/skills to the cloud, and no other folder
client: cursor
launch: { surface: cloud, sync-skills: true }
exact: true
tree:
  ~/.cursor/skills/mine: skill
  ~/.agents/skills/shared: skill
steps:
  - { listing: { mine: ~/.cursor/skills/mine, shared: absent }, rule: cloud-sync }
