# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Flash Bomb Vanish
keywords: [smoke bomb, disappear, ninja vanish, hide in combat, sheikah vanish]
summary: |
  Set off a flash, move, and hide at {bonus}.
section: Miscellaneous Techniques
group: Miscellaneous
type: active
action: single
xp: 4
half_price_for: Sheikah
requires: [Stealth 3]
needs: |
  A [[Deku Nut]] or a flash bomb.
roll: {skill: Stealth, virtue: Wisdom}
modifiers:
  - {to: any pool, add: +2k2, as: bonus}
opposed_by: {skill: Perception, virtue: Wisdom}
scoring: totals
peaceful: yes
effects:
  - {move: 1, per: movement, of: self, after: any roll}
  - condition: Hidden
    of: self
    after: any roll
    if: {lead: 0}
    duration: 1 round
    ruling: Ties While Hiding
uses: [Hiding, Hidden]
text: |
  Set off the flash at your feet; you may move up to your Movement at once. Roll [[Stealth]] at {bonus}. For
  the rest of your turn you are [[Hidden]] from every enemy whose [[Perception]] roll does not beat yours.
  [[rests on Ties While Hiding]] Finish the turn behind cover and you stay hidden.

  A [[Sheikah]] pays half price.
examples:
  - title: Gone in a flash
    story: |
      A {user.race} darts {moved} spaces and rolls {attack_pool}. The guard only equals her total, so she is
      {suffered}.
    run: use
    illustration: yes
    given:
      user:
        race: Sheikah
        virtues: {wisdom: 3}
        attributes: {physical: 3}
        skills: {stealth: 3}
        techniques: [Flash Bomb Vanish]
      using: [Flash Bomb Vanish]
      dice: [6, 5, 4, 3, 3, 2]
      defense: [6, 6, 5]
    expect: {attack_pool: 7k6, moved: 6, suffered: [Hidden], rounds: 1}
  - title: A sharper guard sees her
    run: use
    illustration: yes
    given: {using: [Flash Bomb Vanish], dice: [5, 4, 3], defense: [6, 5, 2]}
    expect: {suffered: none}
