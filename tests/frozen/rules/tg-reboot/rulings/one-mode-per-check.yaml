# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: One Mode per Check
summary: |
  The check that makes a guard Alarmed does not also spot the hider.
about: [Guard Modes, Alarmed]
status: settled
problem: |
  A passed check raises a guard's mode, and an Alarmed guard's passed check spots the hider. One check by an
  Alert guard might do both.
reading: |
  It does not. A guard must be Alarmed before rolling to spot anyone.
why: |
  The guard who made that check was still Alert. Otherwise Alert and Alarmed would spot equally soon.
