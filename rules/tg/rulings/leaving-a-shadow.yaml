# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Leaving a Shadow
summary: |
  What does it cost to leave a shadow? A double action if you are forced out, and what the GM says if you choose
  to go.
about: [Shadow Hide]
status: open
problem: |
  The last sentence is garbled, and nothing says how to come out willingly.
reading: |
  Being forced out costs your next double action. Ask your GM what it costs to leave by choice.
why: |
  The garbled sentence directly follows the one about being forced out.
