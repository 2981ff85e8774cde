title: A project's skills load although its path has spaces, brackets and non-ASCII text
client: agentskills
exact: true
controls: [team]
cwd: "/my projets [é]"
tree:
  "/my projets [é]/.agents/skills/team": skill
steps:
  - { listing: { team: "/my projets [é]/.agents/skills/team" }, rule: loc-project }
