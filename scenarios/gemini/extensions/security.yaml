title: Security settings exclude extensions by their source
client: gemini
exact: true
tree:
  ~/.gemini/extensions/remote/gemini-extension.json: { json: { name: remote, version: 1.0.0 } }
  ~/.gemini/extensions/remote/.gemini-extension-install.json: { json: { type: git, source: "https://example.com/acme/remote" } }
  ~/.gemini/extensions/remote/skills/from-git: skill
  ~/.gemini/extensions/copied/gemini-extension.json: { json: { name: copied, version: 1.0.0 } }
  ~/.gemini/extensions/copied/skills/no-source: skill
  .gemini/settings.json: { json: { security: { blockGitExtensions: true } } }
steps:
  - { listing: { from-git: absent, no-source: ~/.gemini/extensions/copied/skills/no-source }, rule: extension-git-blocked }
  - change: { .gemini/settings.json: { json: { security: { blockGitExtensions: true, allowedExtensions: [/acme/] } } } }
    do: restart
    listing: { from-git: ~/.gemini/extensions/remote/skills/from-git, no-source: absent }
    rule: extension-allowlist
