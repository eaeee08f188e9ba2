# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: A Spell's Own Virtue
summary: |
  Which Virtue does a spell keep when the guideline suggests another? The one that the spell prints.
about: [Magic and Songs, Freeze, Ice Rod, Fire Arrow, Ice Arrow]
status: settled
editorial: yes
problem: |
  The guideline gives damage to [[Power]] and stronger attacks to [[Courage]]. Yet [[Freeze]] and [[Ice Rod]]
  deal damage with [[Wisdom]], and [[Fire Arrow]] and [[Ice Arrow]] strengthen an attack with Power.
reading: |
  Each spell uses its printed Virtue.
why: |
  The guideline is only that, and a spell's entry is the more specific rule.
