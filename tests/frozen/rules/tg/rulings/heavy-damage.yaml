# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Heavy Damage
summary: |
  Heavy damage is damage from a weapon that uses the Heavy skill.
about: [Miniblin, Heavy (melee), Damage Types]
status: settled
problem: |
  A [[Miniblin]] is weak to Heavy damage, but no attack is said to deal that type.
reading: |
  It means any weapon wielded with the [[skill:Heavy]] skill. A [[Crossbow]] or [[Thrown Item]], though Heavy
  in the ranged sense, does not count.
why: |
  Those are the only attacks that the original calls Heavy attacks.
examples:
  - title: Squashing a Miniblin
    story: |
      A {weapon} scores a single success on a {target}, who loses {damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: Great Sword
      attack: [6, 2]
      defense: [4, 3]
      target: Miniblin
    expect:
      successes: 1
      damage: 3
