# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Spin Attack
aliases: [Sword Spin]
keywords: [hit everyone around me, whirlwind, spinning slash, hurricane spin, whirling blade,
  attack all adjacent enemies, spin slash]
summary: |
  Wind up, then strike and knock back everyone next to you.
section: Melee Techniques
group: Melee
type: active
action: double
xp: 2
requires: [Melee 1]
radius: 1
roll: {skill: Melee, virtue: Power}
check: group
armed: yes
if: {attack: melee}
rests_on: {check: Rolling for Area Techniques, if: Which Weapons a Technique Takes}
effects:
  - {push: 1, ruling: How Far Spin Attack Pushes}
uses: [Group Opposed Checks, Forced Movement, Delaying]
text: |
  Spend one action to wind up with any melee weapon. [[rests on Which Weapons a Technique Takes]] With a
  second, whirl your weapon through everyone next to you: roll [[Melee]] with [[Power]] as a
  [[Group Opposed Checks|group check]]. [[rests on Rolling for Area Techniques]] Each one that you hit suffers
  [[property:Knockback]] {effects.1.push}. [[rests on How Far Spin Attack Pushes]]
  [[rests on Pushes and Throws Need a Hit]]

  Once wound up, you may [[Delaying|hold]] the strike and release it at any moment. You lose it if you take
  damage, or do anything but move at half speed.
examples:
  - title: Surrounded
    story: |
      The spin rolls {attack_pool} and sets a threshold of {threshold}. One {target} fails by {failure}, takes
      {damage} hearts and is pushed {spaces} spaces.
    run: attack
    illustration: yes
    given:
      attacker:
        race: Hylian
        virtues: {power: 3}
        attributes: {physical: 3}
        skills: {melee: 1}
        techniques: [Spin Attack]
      target: Bokoblin
      weapon: Sword
      using: [Spin Attack]
      attack: [6, 5, 2]
      defense: [4, 1]
    expect: {attack_pool: 4k3, threshold: 2, failure: 2, damage: 1, spaces: 1}
