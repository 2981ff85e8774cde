# The value of each key that a profile omits: a client that reads `.agents/skills`, without settings or a reload.
config-directory: ["~", "", 0]
project-roots: [.agents/skills]
global-roots: [~/.agents/skills]
subdirectory-percent: 60
home-project-percent: 0
nesting-percent: 45
name-key-percent: 92
names: [deploy, lint, docs, test]
unusual-name-values: ['"two  words"', a.b, "a:b", café, _x, "12", '""', "", "{{pad 64}}", "{{pad 65}}"]
frontmatter:
  - [[model flag, 35, 30], "disable-model-invocation: $(true)"]
  - [[user flag, 35, 30], "user-invocable: $(false)"]
bodies:
  - [[placeholders, 45, 70], "$(for $ARGUMENTS|from $1 to $2|only $2, at $5|$0 and $ARGUMENTS and $1st)"]
steps:
  - {weight: 3, step: {call: $(name)}}
  - {weight: 4, step: {type: $(sigil)$(typed)$(arguments)}}
  - {weight: 1, step: {read: $(file)}}
  - {weight: 2, change: true, step: {do: $(reload)}}
variables: {reload: [restart], sigil: [/]}
watcher: none
