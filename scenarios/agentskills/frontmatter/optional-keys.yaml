title: A skill with all four optional keys loads
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy:
    front: |
      name: deploy
      description: {{about}}
      license: Proprietary. See LICENSE.txt
      compatibility: Requires git, jq and Python 3.14+
      metadata:
        owner: platform
        version: "1.0"
      allowed-tools: Bash(git:*) Read
steps:
  - { says: { deploy: "{{about}}" }, rule: fm-optional-keys }
