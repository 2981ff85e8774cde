title: The names and the precedence of plugins' skills
client: copilot
launch: { plugin-dirs: [/flag], env: { COPILOT_SKILLS_DIRS: "{{root}}/custom" } }
exact: true
others: ["dev:build", "kit:lint"]
tree:
  ~/.copilot/config.json:
    json:
      installedPlugins:
        - { name: kit, marketplace: shop, installed_at: "2026-01-01T00:00:00Z", enabled: true, cache_path: "{{root}}/kit" }
  ~/.copilot/settings.json: { json: { enabledPlugins: { kit@shop: true } } }
  /flag/plugin.json: { json: { name: dev } }
  /flag/skills/shared: skill
  /flag/skills/build: skill
  /flag/skills/test: skill
  /kit/skills/shared: skill
  /kit/skills/lint: skill
  /kit/skills/deploy: skill
  /custom/lint: skill
  ~/.copilot/skills/deploy: skill
  ~/.copilot/skills/build: skill
  .github/skills/test: skill
steps:
  - { listing: { lint: /kit/skills/lint, deploy: ~/.copilot/skills/deploy }, rule: order-plugins }
  - { listing: { build: /flag/skills/build, test: .github/skills/test }, rule: order-plugin-dir }
  - { type: /lint, runs: nothing, rule: name-plugin-prefix }
  - { type: "/kit:lint", runs: /kit/skills/lint, rule: name-plugin-prefix }
  - { call: "kit:lint", runs: nothing, rule: name-plugin-prefix }
  - { listing: { shared: absent, "dev:shared": /flag/skills/shared, "kit:shared": /kit/skills/shared }, rule: name-plugin-shared }
  - { call: "kit:shared", runs: /kit/skills/shared, rule: name-plugin-shared }
  - { call: shared, runs: nothing, rule: name-plugin-shared }
  - { type: "/kit:deploy" }
