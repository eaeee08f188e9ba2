# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Heal
aliases: [Life Spell]
keywords: [cure, restore hearts, healing magic, get health back, how do I heal, healing spell, cure wounds,
  heal an ally, heal myself, get hearts back, regain hearts, recover health]
summary: |
  Restores {healing} hearts per success to one creature.
flavor: |
  It feels like sunshine, and smells faintly of cut grass.
section: Basic Magic
tier: basic
virtue: Wisdom
action: single
mp: 4
duration: instant
range: 5
target: one creature
check: unopposed
difficulty: N(4)
healing: 1
uses: [Casting Spells, Unopposed Checks, Revival]
text: |
  Roll [[skill:Magic]] at {difficulty}. Each success gives the target back {healing} hearts. Like other
  healing spells, it cannot [[Revival|revive]] someone who is [[Downed]].
examples:
  - title: Patching up a friend
    story: |
      A healer with a pool of {pool} scores {successes} successes and restores {healing} hearts.
    run: cast
    illustration: yes
    given:
      pool: 5k4
      dice: [6, 4, 4, 3, 1]
    expect:
      successes: 3
      healing: 3
