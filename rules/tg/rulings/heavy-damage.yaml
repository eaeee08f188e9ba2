# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Heavy Damage
summary: |
  What is the Heavy damage that hurts a Miniblin so? We say that it comes from weapons that use the Heavy skill.
about: [Miniblin, Heavy (melee), Damage Types]
status: settled
problem: |
  A [[Miniblin]] is weak to Heavy damage, but no attack is said to deal that type.
options:
  - name: heavy skill
    text: |
      It means any weapon wielded with the [[skill:Heavy]] skill. A [[Crossbow]] or [[Thrown Item]], though
      Heavy in the ranged sense, does not count.
  - name: ranged too
    text: |
      Any weapon that is marked Heavy counts, so a Crossbow and a Thrown Item do as well.
    changes:
      - {entry: Heavy (ranged), damage_type: heavy}
      - entry: Miniblin
        part: Frail
        rewords:
          - was: "[[skill:Heavy]] weapons deal"
            now: "[[skill:Heavy]] weapons, and [[Heavy (ranged)|Heavy ranged]] ones, deal"
      - entry: Damage Types
        rewords:
          - was: "[[skill:Heavy]] weapons"
            now: "[[skill:Heavy]] weapons, and [[Heavy (ranged)|Heavy ranged]] ones"
why: |
  Only attacks with that skill are ever called Heavy attacks in the original.
examples:
  - title: Squashing a Miniblin
    story: |
      A {weapon} scores a single success on a {target}, who loses {damage} hearts.
    run: attack
    illustration: yes
    given: {weapon: Great Sword, attack: [6, 2], defense: [4, 3], target: Miniblin}
    expect: {successes: 1, damage: 3}
  - title: A heavy bolt
    story: |
      A single success with a {weapon} costs a {target} {damage} hearts.
    run: attack
    illustration: yes
    readings: {Heavy Damage: ranged too}
    given: {weapon: Crossbow, attack: [6, 2], defense: [4, 3], target: Miniblin}
    expect: {successes: 1, damage: 2}
