title: GEMINI_CLI_HOME moves both of the user's folders
client: gemini
launch: { env: { GEMINI_CLI_HOME: "{{root}}/moved" } }
exact: true
tree:
  /moved/.gemini/skills/one: skill
  /moved/.agents/skills/two: skill
  ~/.agents/skills/left: skill
steps:
  - listing: { one: /moved/.gemini/skills/one, two: /moved/.agents/skills/two, left: absent }
    rule: loc-home-variable
