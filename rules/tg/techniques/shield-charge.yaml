# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Shield Charge
keywords: [run through enemies, bull rush, trample, plow through]
summary: |
  Run through enemies behind your shield, throwing them aside.
section: Shield Techniques
group: Shield
type: active
action: double
xp: 4
requires: [Shield Attack]
roll: {attribute: Physical, virtue: Power}
opposed_by: {attribute: Physical, virtue: Power}
guards: acrobatics
scoring: outscore
if: {you: carrying a shield}
includes: Charge
rests_on: {includes: A Shield Charge Is a Charge, roll: Length of a Shield Charge}
effects:
  - {push: 2, condition: Prone, as: knockback}
  - {condition: Prone, of: self, after: loss, unless: {guard: acrobatics}}
uses: ["action:Charge", Opposed Checks, Forced Movement, Prone]
text: |
  [[action:Charge]] at full speed behind your shield. [[rests on A Shield Charge Is a Charge]] Each time that
  you enter a creature's space, you both roll [[Physical]] with [[Power]], unless it rolls [[Acrobatics]] to
  step aside. [[rests on Length of a Shield Charge]]

  - If you win, it takes [[property:Knockback]] {knockback} and falls [[Prone]]. You pick the direction, which
    must be out of your path.
  - If it wins with Physical and Power, you stop and fall Prone yourself. If it only steps aside, you run on.
examples:
  - title: Out of the way
    story: |
      A {attacker.race} runs up to {moved} spaces. She outscores a {target} in her path, who is thrown
      {spaces} spaces and lands {inflicted}.
    run: attack
    illustration: yes
    given:
      attacker:
        race: Hylian
        virtues: {power: 3}
        attributes: {physical: 3}
        techniques: [Shield Charge]
        equipment: [Iron Shield]
      target: Bokoblin
      using: [Shield Charge]
      attack: [6, 5, 2]
      defense: [5, 4, 3]
    expect: {attack_pool: 3k3, moved: 12, spaces: 2, inflicted: [Prone], suffered: none}
  - title: A stronger foe floors her
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Shield Charge], equipment: [Iron Shield]}
      using: [Shield Charge]
      attack: [2]
      defense: [5]
    expect: {suffered: [Prone], inflicted: none}
  - title: A dodge does not
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Shield Charge], equipment: [Iron Shield]}
      using: [Shield Charge]
      guard: acrobatics
      attack: [2]
      defense: [5]
    expect: {suffered: none}
