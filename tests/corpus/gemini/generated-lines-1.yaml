title: A generated session
client: gemini
launch:
  env:
    GEMINI_CLI_HOME: '{{root}}/moved'
tree:
  /moved/.agents/skills/deploy/SKILL.md: |
    ---
    name: deploy
    description: {{about}} plain
    and not indented
    disable-model-invocation: true
    ---
    {{body}}
steps:
- { runs: nothing }
