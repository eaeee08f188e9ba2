# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Fatigued Has No Rule
summary: |
  Heat and cold leave you Fatigued, which is never defined.
about: [Extreme Heat, Extreme Cold]
status: open
problem: |
  No surviving rule says what being Fatigued does.
reading: |
  The Sage decides. The calculator only reports that you are.
why: |
  The condition belonged to the lost core.
