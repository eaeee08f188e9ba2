# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Sustained Flight
keywords: [stay in the air, keep flying, hover, fly without landing, fly longer]
summary: |
  Pass a Physical Power check to end a move in midair.
section: Racial Techniques
group: Racial
type: active
action: single
xp: 3
requires: [Rito]
roll: {attribute: Physical, virtue: Power}
gm_judges: |
  The difficulty of the check.
effects:
  - {begins: airborne, of: self, duration: 2 rounds}
uses: [Rito, Unopposed Checks]
text: |
  As part of a [[Move]], roll [[Physical]] and keep [[Power]]. If you pass, you stay aloft through the end of
  your next turn, unless you are incapacitated first.
