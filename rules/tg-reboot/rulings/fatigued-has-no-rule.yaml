# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Fatigued Has No Rule
summary: |
  What does being Fatigued by heat or cold do? Our source does not say, so the Sage decides.
about: [Extreme Heat, Extreme Cold]
status: open
problem: |
  The section that we drew on does not say what being Fatigued does.
reading: |
  The Sage decides. The calculator only reports that you are.
why: |
  The condition would belong to the reboot's core, which was not among our sources.
