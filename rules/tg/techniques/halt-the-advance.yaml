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
    duration: instant
    modifiers:
      - {to: movement, times: 0}
uses: [Opportunity Attacks]
text: |
  When your [[Opportunity Attacks|opportunity attack]] damages a moving target, you may stop it. Its move ends
  in the space where it provoked you.
examples:
  - title: Not one step more
    story: |
      A {target} tries to run past a sentry. Her {weapon} deals {damage} hearts, which leaves it {movement}
      spaces of that move.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {courage: 2}, attributes: {physical: 3}, techniques: [Halt the Advance]}
      target: Bokoblin
      weapon: Pike
      when: [making an opportunity attack]
      attack: [6, 2]
      defense: [4, 3]
    expect: {damage: 1/2, movement: 0}
  - title: An ordinary attack stops nobody
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Halt the Advance]}
      target: Bokoblin
      attack: [6]
      defense: [2]
    expect: {movement: 6}
