title: The longest recorded path decides on trust
client: gemini
cwd: apps/web
launch: { env: { GEMINI_CLI_TRUSTED_FOLDERS_PATH: "{{root}}/trust.json" } }
exact: true
tree:
  apps/web/.gemini/skills/lint: skill
  /trust.json: { json: { "{{root}}/repo/apps": DO_NOT_TRUST, "{{root}}/repo": TRUST_FOLDER } }
steps:
  - { listing: { lint: absent }, rule: trust-recorded }
  - change: { /trust.json: { json: { "{{root}}/repo": DO_NOT_TRUST, "{{root}}/repo/apps/api": TRUST_PARENT } } }
    do: restart
    listing: { lint: apps/web/.gemini/skills/lint }
    rule: trust-parent
