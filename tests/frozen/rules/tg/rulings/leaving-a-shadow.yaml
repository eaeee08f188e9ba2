# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Leaving a Shadow
summary: |
  Being forced out of a shadow costs a double action; the GM prices leaving by choice.
about: [Shadow Hide]
status: open
problem: |
  The last sentence is garbled, and nothing says how to come out willingly.
reading: |
  Being forced out costs your next double action. Ask your GM what it costs to leave by choice.
why: |
  The garbled sentence directly follows the one about being forced out.
