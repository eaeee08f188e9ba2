# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Pushes and Throws Need a Hit
summary: |
  Does a technique's Knockback or throw work on a miss? We say that the attack must score a success.
about: [Brutal Strike, Stonefist Suplex, Spin Attack]
status: open
problem: |
  Does a miss still move the target? [[Brutal Strike]], [[Spin Attack]] and [[Stonefist Suplex]] move it or
  floor it, without saying that they must hit.
options:
  - name: on a hit
    text: |
      The attack must score a success. It need not get through armor.
  - name: hit or miss
    text: |
      Brutal Strike pushes, and Stonefist Suplex floors its target, whatever the dice show.
    changes:
      - entry: Brutal Strike
        effects:
          - {push: 1, after: any roll, as: knockback}
        rewords:
          - {was: and a hit drives, now: and even a miss drives}
      - entry: Stonefist Suplex
        effects:
          - {condition: Prone, after: any roll}
        rewords:
          - {was: "If you hit, slam", now: "Hit or miss, slam"}
text: |
  Either way, Spin Attack pushes only those whom it hurts, since the others have beaten the check.
why: |
  [[Staggering Blow]] ties its Knockback to a hit, and says so outright where a miss is enough.
examples:
  - title: A wide swing
    story: |
      A {using} misses a {target}, which stays where it is.
    run: attack
    illustration: yes
    given:
      attacker: {race: Hylian, techniques: [Brutal Strike]}
      target: Bokoblin
      weapon: Great Sword
      using: Brutal Strike
      attack: [2]
      defense: [5]
    expect: {damage: 0, spaces: 0}
  - title: Driven back all the same
    story: |
      The same miss pushes the {target} {spaces} spaces.
    run: attack
    illustration: yes
    readings: {Pushes and Throws Need a Hit: hit or miss}
    given:
      attacker: {race: Hylian, techniques: [Brutal Strike]}
      target: Bokoblin
      weapon: Great Sword
      using: Brutal Strike
      attack: [2]
      defense: [5]
    expect: {damage: 0, spaces: 1}
  - title: Floored all the same
    story: |
      A {using} scores nothing, and still leaves its target {inflicted}.
    run: attack
    illustration: yes
    readings: {Pushes and Throws Need a Hit: hit or miss}
    given:
      attacker: {race: Hylian, techniques: [Stonefist Suplex]}
      target: Bokoblin
      using: Stonefist Suplex
      attack: [2]
      defense: [5]
    expect: {damage: 0, inflicted: [Prone]}
