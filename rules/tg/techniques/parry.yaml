# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Parry
keywords: [block with a sword, defend with a weapon, deflect, block without a shield, parry with a weapon,
  sword block]
summary: |
  Use your Melee skill as an active defense.
section: Melee Techniques
group: Melee
type: passive
action: single
xp: 2
requires: [Melee 2]
guard: parry
roll: {skill: Melee, virtue: Wisdom}
uses: [Active Defense, Defending]
text: |
  You can turn a blow aside with your own weapon. This is another form of [[Active Defense]]: roll
  [[Physical]] and keep [[Wisdom]], with the dice from your [[Melee]] skill.
examples:
  - title: Blade on blade
    story: |
      With Physical {creature.attributes.physical}, Wisdom {creature.virtues.wisdom}, Melee
      {creature.skills.melee} and a [[Balanced]] rapier, a duelist parries with {defense_pool}.
    run: creature
    illustration: yes
    given:
      creature:
        virtues: {wisdom: 3}
        attributes: {physical: 3}
        skills: {melee: 2}
        techniques: [Parry]
        equipment: [Rapier]
      guard: parry
    expect: {defense_pool: 5k4}
