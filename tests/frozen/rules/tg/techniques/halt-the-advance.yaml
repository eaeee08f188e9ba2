# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Halt the Advance
keywords: [stop an enemy moving, sentinel]
summary: |
  An opportunity attack that deals damage can stop its target's move.
section: Miscellaneous Techniques
group: Miscellaneous
type: passive
xp: 4
requires: [Physical 3, Courage 2]
effects:
  - after: damage
    when: making an opportunity attack
    duration: 1 round
    modifiers:
      - {to: movement, times: 0}
uses: [Opportunity Attacks]
text: |
  When your [[Opportunity Attacks|opportunity attack]] damages a moving target, you may stop it. Its move ends
  in the space where it provoked you.
