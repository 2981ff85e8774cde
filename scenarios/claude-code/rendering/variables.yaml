title: Variables give the skill's folder, the start folder and the session
client: claude-code
cwd: web
launch: { plugin-dirs: [/kit] }
exact: true
others: [flat, "kit:own", local, log, own, project, think, where]
tree:
  /library/where: { body: "${CLAUDE_SKILL_DIR}/run.sh $CLAUDE_SKILL_DIR" }
  .claude/skills/where: { link: /library/where }
  .claude/commands/flat.md: { body: "${CLAUDE_SKILL_DIR}" }
  .claude/skills/project: { body: "${CLAUDE_PROJECT_DIR}" }
  .claude/skills/log: { body: "logs/${CLAUDE_SESSION_ID}.log" }
  .claude/skills/local: { body: "${CLAUDE_PLUGIN_ROOT} ${CLAUDE_PLUGIN_DATA}" }
  /kit/.claude-plugin/plugin.json: { json: { name: kit } }
  /kit/skills/own: { body: "${CLAUDE_PLUGIN_ROOT} ${CLAUDE_SKILL_DIR} ${CLAUDE_PLUGIN_DATA}" }
  .claude/skills/think: { body: "${CLAUDE_EFFORT}" }
steps:
  - { type: /where, text: /repo/.claude/skills/where/run.sh $CLAUDE_SKILL_DIR, rule: sub-skill-dir }
  - { type: /flat, text: "${CLAUDE_SKILL_DIR}", rule: sub-skill-dir }
  - { type: /project, text: /repo/web, rule: sub-project-dir }
  - { type: /log, text: "logs/[session id].log", rule: sub-session-id }
  - { type: /think, text: { any: [low, medium, high, xhigh, max] }, rule: sub-effort }
  - { type: /local, text: "${CLAUDE_PLUGIN_ROOT} ${CLAUDE_PLUGIN_DATA}", rule: sub-plugin-dirs }
  - { type: "/kit:own", text: /kit /kit/skills/own /home/user/.claude/plugins/data/kit-inline, rule: sub-plugin-dirs }
