# yaml-language-server: $schema=../../../schemas/tg/races.json
name: Kokiri
keywords: [forest children, fairy partner, navi, weak to shadow, saria, fairy companion, child race]
summary: |
  A forest child whose fairy gives an edge against one target, and whom shadow hurts badly.
section: Races
mass: 3
movement: 7
uses: [Damage Types, Dice Pools]
traits:
  - name: Fairy Companion
    gm_judges: |
      All of it.
    text: |
      *Unwritten.* The authors left a note here for rules on having and directing a fairy, and on its use as
      the GM's avatar.
  - name: Fairy Insight
    action: single
    range: 5
    modifiers:
      - {to: attack pool, add: +1k0, when: facing the marked foe, as: bonus}
      - {to: defense pool, add: +1k0, when: facing the marked foe}
    text: |
      Spend a single action to mark a target up to {range} spaces away. Your attack and defense rolls against
      it gain {bonus}.
  - name: Kokiri Weakness
    modifiers:
      - {to: damage taken, times: 2, if: {damage_type: shadow}, as: shadow_times}
    text: |
      Shadow (or "evil") damage to you is multiplied by {shadow_times}.
