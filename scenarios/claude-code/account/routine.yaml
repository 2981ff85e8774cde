title: A routine has the repository's skills and the account's, and none from the user's machine
client: claude-code
launch: { signed-in: true, surface: routine }
exact: true
others: ["anthropic-skills:survey", survey, deploy]
tree:
  ~/.claude/skills/notes: skill
  ~/.claude/skills/synced/survey: { body: "!`echo ran`" }
  .claude/skills/deploy: skill
  /market/.claude-plugin/marketplace.json:
    json: { name: market, owner: { name: team }, plugins: [{ name: kit, source: ./kit }] }
  /market/kit/skills/lint: skill
  ~/.claude/settings.json:
    json:
      extraKnownMarketplaces: { market: { source: { source: directory, path: "{{root}}/market" } } }
      enabledPlugins: { kit@market: true }
steps:
  - { type: /notes, runs: nothing, rule: cloud-no-personal }
  - { type: /deploy, runs: .claude/skills/deploy, rule: cloud-project-skills }
  - { listing: { "kit:lint": absent }, rule: cloud-no-plugins }
  - { type: /survey, text: ran, rule: cloud-no-personal }
