# yaml-language-server: $schema=../../../schemas/tg/races.json
name: Deku Scrub
aliases: [Deku]
keywords: [walk on water, spit seeds, plant race, weak to fire, business scrub, mad scrub, deku mask,
  deku flower, shoot seeds, hop on water, run across water]
summary: |
  A light, quick plant that spits seeds, skips across water and burns easily.
section: Races
mass: 2
movement: 8
uses: [Mass, Damage Types]
traits:
  - name: Deku Spit
    range: 5
    roll: {attribute: Physical, virtue: Courage}
    opposed_by: defense
    action: single
    gm_judges: |
      The damage of what you spit.
    text: |
      Spend a single action to spit a seed or a [[Deku Nut]] up to {range} spaces. Roll [[Physical]] and keep
      [[Courage]] to attack. The damage is given only as "variable".
  - name: Deku Buoyancy
    gm_judges: |
      Whether the move ends on something solid.
    text: |
      You can walk on water, but you sink unless you finish the move on something solid.
  - name: Flammable
    modifiers:
      - {to: damage taken, times: 2, if: {damage_type: fire}, as: fire_times}
    text: |
      Fire damage to you is multiplied by {fire_times}.
