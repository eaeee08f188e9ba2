# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Faultline Counts Degrees
summary: |
  How long does Faultline's daze last? It goes by each victim's degrees of failure, rounded down.
about: [Faultline]
status: settled
problem: |
  The duration is printed as N/2 rounds, and N elsewhere stands for the caster's successes. The description
  counts each victim's degrees of failure instead.
reading: |
  The daze lasts {Faultline.duration}, rounded down.
why: |
  The spell's worked example does exactly that.
