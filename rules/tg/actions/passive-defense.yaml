# yaml-language-server: $schema=../../../schemas/tg/actions.json
name: Passive Defense
aliases: [Passive Defence]
keywords: [default defense, basic defense, defend without an action, attacked with no action left,
  free defense roll, flat-footed]
summary: |
  Your default defense: roll Physical with Courage or Wisdom, at no cost.
section: Actions in Combat
action: none
guard: passive
roll: {attribute: Physical, virtue: [Courage, Wisdom]}
uses: [Defending, Attacks and Damage]
text: |
  Whenever you are attacked and have no [[Active Defense]] ready for it, oppose the attack with [[Physical]]
  and your choice of [[Courage]] or [[Wisdom]].

  Tied dice are yours. If you keep more dice than the attacker, each spare one cancels one of the attacker's
  successes.
examples:
  - title: The better Virtue
    story: |
      With Physical {creature.attributes.physical}, Wisdom {creature.virtues.wisdom} and Courage
      {creature.virtues.courage}, you keep Wisdom and defend with {defense_pool}.
    run: creature
    illustration: yes
    given:
      creature: {virtues: {wisdom: 3, courage: 2}, attributes: {physical: 4}}
    expect: {defense_pool: 4k3}
