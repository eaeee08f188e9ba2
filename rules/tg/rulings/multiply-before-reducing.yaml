# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Multiply Before Reducing
keywords: [order of damage, weakness and armor]
summary: |
  Which comes first, a weakness or armor? We double or halve the damage first, then subtract armor.
about: [Damage Reduction, Damage Types, Miniaturized, Sneak Attack, Deku Scrub, Goron, Kokiri, Korok, Miniblin,
  Twili, "property:Resistance"]
status: open
problem: |
  Some things multiply damage, such as a [[Deku Scrub]]'s weakness to fire. Others subtract from it. The order
  changes the result, and is never given.
options:
  - name: multiply first
    text: |
      Double or halve first, for a race's weaknesses and resistances and any other multiplier. Then subtract
      flat reductions, such as armor and its [[property:Resistance|Resistance]].
  - name: reduce first
    text: |
      Subtract armor and other flat reductions first, then double or halve what gets through. Armor is then
      worth more against a weakness.
    changes:
      - entry: Damage Reduction
        rewords:
          - {was: do that before you subtract, now: do that after you subtract}
      - entry: Attacks and Damage
        rewords:
          - {was: Then double or halve it for, now: "After the next step, double or halve what is left for"}
why: |
  The text favors neither order. This one lets armor always stop the amount in its entry.
examples:
  - title: The weakness comes first
    story: |
      Fire worth {hit} hearts hits a {target} in {armor}, who loses {damage} hearts.
    run: damage
    illustration: yes
    given: {hit: 1, damage_type: fire, target: Deku Scrub, armor: Chain Mail}
    expect: {damage: 1 1/2}
  - title: The armor comes first
    story: |
      The same fire costs the same {target} only {damage} hearts.
    run: damage
    illustration: yes
    readings: {Multiply Before Reducing: reduce first}
    given: {hit: 1, damage_type: fire, target: Deku Scrub, armor: Chain Mail}
    expect: {damage: 1}
