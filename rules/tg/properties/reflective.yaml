# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Reflective
keywords: [reflect a spell, bounce magic back, mirror]
summary: |
  The shield can bounce light and magic back at an attacker.
section: Additional Possible Armor/Shield Qualities
applies_to: shield
against_spells: defends
action: free
roll: {skill: Shield, virtue: Courage}
opposed_by: defense
gm_judges: |
  Which spells can be reflected, and at whom.
modifiers:
  - {to: attack pool, add: -1k1, if: {using: Reflective}, as: rebound}
effects:
  - allows: Reflective
    of: self
    after: being missed
    if: {guard: shield, attack: spell}
    ruling: What Counts as a Successful Defense
uses: [Shield Defense, Spells Against Armor and Shields]
text: |
  The shield sends light, and even magic, back where it came from. Stop a magical attack completely, and if
  the GM agrees that it can be reflected, it flies back at its caster.
  [[rests on What Counts as a Successful Defense]] To hit with it, make another [[skill:Shield]] check at
  {rebound}, opposed by the caster's defense.

  The GM may let you aim the rebound at someone else, if they stand where it could plausibly bounce.
examples:
  - title: Turned aside
    story: |
      A {shield} meets a {spell}, which scores {successes} successes. Its bearer may now send the spell back.
    run: spell-attack
    illustration: yes
    given: {spell: Blast, shield: Mirror Shield, attack: [4, 3], defense: [5, 3]}
    expect: {successes: 0, follow_up: [Reflective]}
  - title: The rebound
    run: use
    illustration: yes
    given:
      user:
        virtues: {courage: 3}
        attributes: {physical: 3}
        skills: {shield: 2}
        equipment: [Mirror Shield]
      using: [Reflective]
      dice: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {attack_pool: 3k3, successes: 2}
  - title: Swords are neither hindered nor reflected
    run: attack
    illustration: yes
    given:
      attacker: {equipment: [Sword, Mirror Shield]}
      shield: Mirror Shield
      attack: [2]
      defense: [5]
    expect: {attack_pool: 1k1, follow_up: none}
