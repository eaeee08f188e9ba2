# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Flammable
keywords: [shield burns, armor catches fire, wooden shield]
summary: |
  Fire damage sets it alight, and it burns up in {burn_time}.
section: Additional Possible Armor/Shield Qualities
applies_to: [armor, shield]
gm_judges: |
  Whether water puts it out before it is destroyed.
effects:
  - after: being hurt
    if: {damage_type: fire}
    of: self
    duration: 3 rounds
    riders:
      - {damage: 1/4, damage_type: fire, after: turn start, unless: {you: Burning}, as: burn_damage}
    as: burn_time
text: |
  When you take fire damage, this gear catches light, and {burn_time} later it is destroyed. While it
  burns you take {burn_damage} hearts of fire damage as each of your turns begins, unless you are already
  [[Burning]] yourself. To put it out, end a move in water deep enough to swim in.

  The [[Deku Scrub]] and [[Korok]] trait of the same name is a different rule.
examples:
  - title: Up in smoke
    story: |
      A flaming arrow deals {damage} hearts through a {armor}, which then burns for {reaction_rounds} rounds.
    run: attack
    illustration: yes
    given: {weapon: Bow, damage_type: fire, armor: Deku Vestment, attack: [6, 5], defense: [4, 3]}
    expect: {damage: 3/4, reaction_rounds: 3}
  - title: A turn in burning gear
    run: moment
    illustration: yes
    given:
      creature: {race: Hylian}
      when: [Flammable]
    expect: {damage: 1/4}
  - title: No more for someone who is Burning too
    run: moment
    illustration: yes
    given:
      creature: {race: Hylian}
      when: [Flammable, Burning]
    expect: {damage: 1/4}
  - title: A plain arrow lights nothing
    run: attack
    illustration: yes
    given: {weapon: Bow, armor: Deku Vestment, attack: [6], defense: [2]}
    expect: {granted: none}
