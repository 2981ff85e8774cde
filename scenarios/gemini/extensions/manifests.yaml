title: Which extensions load, from where, and in which order
client: gemini
exact: true
tree:
  ~/.gemini/extensions/a/gemini-extension.json: { json: { name: last, version: 1.0.0 } }
  ~/.gemini/extensions/a/skills/shared: skill
  ~/.gemini/extensions/a/skills/kept: skill
  ~/.gemini/extensions/a/extra/misplaced: skill
  ~/.gemini/extensions/b/gemini-extension.json: { json: { name: first, version: 1 } }
  ~/.gemini/extensions/b/skills/shared: skill
  ~/.gemini/extensions/c/gemini-extension.json: { json: { name: under_score, version: 1.0.0 } }
  ~/.gemini/extensions/c/skills/bad-name: skill
  ~/.gemini/extensions/d/gemini-extension.json: { json: { name: unversioned } }
  ~/.gemini/extensions/d/skills/no-version: skill
  ~/.gemini/extensions/e/gemini-extension.json: '{{byte EF}}{{byte BB}}{{byte BF}}{ "name": "marked", "version": "1" }'
  ~/.gemini/extensions/e/skills/with-bom: skill
  ~/.gemini/extensions/kit/.gemini-extension-install.json: { json: { type: link, source: "{{root}}/source" } }
  ~/.gemini/extensions/stale/.gemini-extension-install.json: { json: { type: link, source: "{{root}}/deleted" } }
  /source/gemini-extension.json: { json: { name: kit, version: 1.0.0 } }
  /source/skills/linked: { skill: {}, body: "Run scripts${/}lint${pathSeparator}main ${other}" }
  .gemini/extensions/local/gemini-extension.json: { json: { name: local, version: 1.0.0 } }
  .gemini/extensions/local/skills/in-workspace: skill
  ~/.gemini/extensions/extension-enablement.json: { json: { last: { overrides: ["!{{root}}/*"] }, other: {} } }
steps:
  - { listing: { misplaced: absent, in-workspace: absent }, rule: loc-extension }
  - { listing: { bad-name: absent, no-version: absent, with-bom: absent }, rule: extension-manifest }
  - { listing: { linked: /source/skills/linked }, rule: extension-link }
  - { listing: { shared: ~/.gemini/extensions/b/skills/shared }, rule: rank-later-extension }
  - { listing: { kept: ~/.gemini/extensions/a/skills/kept }, rule: extension-enablement-invalid }
  - { call: linked, text: "Run scripts/lint/main ${other}", rule: extension-variables }
