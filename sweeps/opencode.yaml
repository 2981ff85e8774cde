# Keys and variables are from the settings schema and the flags of OpenCode 1.
client: opencode
probe:
  tree:
    .opencode/skills/own: skill
    .opencode/skills/canary: skill
    .claude/skills/claude: skill
    ~/.agents/skills/personal: skill
    extra/added: skill
    opencode.json: { json: { permission: { skill: { canary: deny } } } }
  steps: [{}]
groups:
  - name: layers
    files: [~/.config/opencode/opencode.json, ~/.opencode/opencode.json]
    keys:
      skills.paths: [[extra], extra]
  - name: settings
    files: [opencode.json]
    keys:
      skills: [[extra]]
      tools.*: [false]
      permission: [deny]
      permission.skill.own: [ask, true]
      permissions: [[]]
      agent.build.permission: [deny]
      agent.plan.tools.skill: [false]
      mode.build.tools.skill: [false]
      default_agent: [plan, explore]
      theme: [dark]
      unknown: [1]
      instructions: [[], AGENTS.md]
  - name: variables
    variables:
      OPENCODE_PERMISSION: ["{"]
      OPENCODE_CONFIG: ["{{root}}/missing.json"]
      OPENCODE_CONFIG_CONTENT: ["{"]
      OPENCODE_DISABLE_CLAUDE_CODE_PROMPT: ["1"]
      OPENCODE_DISABLE_CLAUDE_CODE: ["yes"]
      OPENCODE_PURE: ["1"]
  - name: files
    cases:
      bom: { tree: { opencode.jsonc: '{{byte EF}}{{byte BB}}{{byte BF}}{"skills": ["extra"]}' } }
      empty: { tree: { opencode.jsonc: "" } }
      comment-only: { tree: { opencode.jsonc: "// Nothing\n" } }
      missing-file: { tree: { opencode.jsonc: '{"username": "{file:missing.txt}"}' } }
      skill-cr: { tree: { .opencode/skills/cr/SKILL.md: "---\rname: cr\rdescription: {{about}}\r---\r{{body}}" } }
      invalid-command: { tree: { .opencode/commands/lint.md: ["---", "description: [one]", "---", Lint.] } }
