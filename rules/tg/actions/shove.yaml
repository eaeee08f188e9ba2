# yaml-language-server: $schema=../../../schemas/tg/actions.json
name: Shove
keywords: [push an enemy, bull rush, knock over, push off a ledge, tackle, push someone off a cliff,
  trip an enemy, knock an enemy prone, push someone, shove into a pit, push an enemy back,
  can I push a monster, knock someone down, push a bigger enemy, shoulder barge]
summary: |
  Push a foe back {spaces_per_success} spaces for each success, and knock it prone if you win
  by {fall_lead}.
section: Actions in Combat
action: single
ties: attacker
roll: {attribute: Physical, virtue: Power}
opposed_by: {attribute: Physical, virtue: [Power, Wisdom]}
scoring: totals
modifiers:
  - {to: attack pool, add: +1k1, when: charging, as: charge_bonus}
effects:
  - {push: 1, per: success, unless: {you: running through, lead: 1}, as: spaces_per_success}
  - {push: 1, if: {you: running through, lead: 1}, as: aside}
  - {condition: Prone, if: {lead: 2}, as: fall}
uses: [Opposed Checks, Forced Movement, Prone]
text: |
  Pick a foe within arm's reach, and roll [[Physical]] [[Power]]. It [[Opposed Checks|opposes]] with Physical
  and its choice of Power or [[Wisdom]]. Tied dice go to the {ties}.

  Each of your successes drives it back {spaces_per_success} spaces, and [[Forced Movement|Mass adjusts]] the
  distance. If you lead by {fall_lead} successes or more, it ends up [[Prone]] as well.

  **On a [[action:Charge|Charge]]**, you roll with {charge_bonus}. If you have more successes than the foe,
  you may choose to knock it {aside} spaces out of your way and charge on. Mass adjusts that distance too, and
  the same lead still leaves it prone. You cannot attack or shove a second foe that you meet.
examples:
  - title: A Goron clears the way
    story: |
      A {source} scores {successes} successes on a {target}, who flies {spaces} spaces and lands prone.
    run: shove
    illustration: yes
    given:
      attack: [6, 4, 3, 2]
      defense: [5, 4, 4]
      source: Goron
      target: Hylian
    expect:
      successes: 3
      spaces: 4
      prone: yes
  - title: Charging through
    story: |
      A charger comes out just ahead, and chooses to knock her foe {spaces} spaces aside. He keeps his feet.
    run: shove
    illustration: yes
    given:
      attack: [6, 5, 2]
      defense: [4, 4, 3]
      charge: yes
      aside: yes
    expect:
      spaces: 1
      prone: no
  - title: The bonus for a charge
    run: use
    illustration: yes
    given: {using: [Charge, Shove], dice: "3k2: 6, 5, 2", defense: [4, 4, 3]}
    expect: {attack_pool: 4k3}
  - title: No bonus from a standstill
    run: use
    illustration: yes
    given: {using: [Shove], dice: "3k2: 6, 5", defense: [4, 4]}
    expect: {attack_pool: 3k2, inflicted: [Prone]}
