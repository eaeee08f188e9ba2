# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Shield Charge
keywords: [run through enemies, bull rush, trample, plow through]
summary: |
  Run through enemies behind your shield, throwing them aside.
section: Shield Techniques
group: Shield
type: active
action: double
xp: 4
requires: [Shield Attack]
roll: {attribute: Physical, virtue: Power}
opposed_by: {attribute: Physical, virtue: Power}
guards: acrobatics
scoring: outscore
if: {you: carrying a shield}
effects:
  - {move: 2, per: movement, of: self, after: any roll, ruling: Length of a Shield Charge}
  - {push: 2, condition: Prone, as: knockback}
  - {condition: Prone, of: self, after: loss, unless: {guard: acrobatics}}
uses: ["action:Charge", Opposed Checks, Forced Movement, Prone]
text: |
  [[action:Charge]] at full speed behind your shield. Each time that you enter a creature's space, you both
  roll [[Physical]] with [[Power]], unless it chooses to step aside with [[Acrobatics]].

  - If you win, it takes [[property:Knockback]] 2 and falls [[Prone]]. You pick the direction, which must be
    out of your path.
  - If it wins with Physical and Power, you stop and fall Prone yourself. Losing to Acrobatics does neither.
