title: Only 64 argument names count, of at most 64 characters each
client: claude-code
exact: true
others: [long, many]
tree:
  .claude/skills/many:
    skill:
      arguments: >-
        a b c d e f g h i j k l m n o p q r s t u v w x y z A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
        aa ab ac ad ae af ag ah ai aj ak last past
    body: "[$a] [$last] [$past]"
  .claude/skills/long:
    skill: { arguments: ["{{pad 65}}", "{{pad 64}}"] }
    body: "[${{pad 65}}] [${{pad 64}}]"
steps:
  - { type: /many one, text: "[one] [] [$past]", rule: sub-name-limit }
  - { type: /long one two, text: "[${{pad 65}}] [two]", rule: sub-name-limit }
