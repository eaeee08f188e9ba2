# yaml-language-server: $schema=../../../schemas/tg/songs.json
name: Song of Embers
keywords: [control fire, torch attack, campfire, brazier, bonfire, slow burning, fire song]
summary: |
  Calms a fire that is burning someone, or makes one lash out at the enemies beside it.
flavor: |
  Every campfire hums to itself. This is the tune.
section: Songs
action: double
uses: [Playing Songs, Group Opposed Checks, Burning]
text: |
  To attack with this song, pick a fire in range and roll [[Instrument]] as a
  [[Group Opposed Checks|group check]] against all enemies next to that fire. [[rests on How Embers Attack]]
  The bigger the fire, the worse the damage.
modes:
  - name: Damp the flames
    rank: 2
    range: 10
    target: one burning creature or object
    effects:
      - {modifiers: [{to: damage taken, times: 1/2, if: {using: Burning}, as: burning_times}]}
    text: |
      Choose something [[Burning]] within {range} spaces. It burns at {burning_times} the pace, and takes only
      {burning_times} the damage from the flames.
  - name: Torch
    rank: 3
    range: 10
    target: all enemies next to the fire
    check: group
    damage: 1/4
    damage_type: fire
    rests_on: {check: How Embers Attack, damage_dealt: How Embers Attack}
    text: |
      A torch flares for {damage} hearts of fire damage per degree of failure. [[rests on How Embers Attack]]
  - name: Campfire or brazier
    rank: 3
    range: 10
    target: all enemies next to the fire
    check: group
    damage: 1/2
    damage_type: fire
    rests_on: {check: How Embers Attack, damage_dealt: How Embers Attack}
    text: |
      A campfire or brazier flares for {damage} hearts of fire damage per degree of failure.
      [[rests on How Embers Attack]]
  - name: Bonfire
    rank: 3
    range: 10
    target: all enemies next to the fire
    check: group
    damage: 3/4
    damage_type: fire
    rests_on: {check: How Embers Attack, damage_dealt: How Embers Attack}
    text: |
      A bonfire flares for {damage} hearts of fire damage per degree of failure.
      [[rests on How Embers Attack]]
examples:
  - title: The camp's bonfire turns on a sentry
    story: |
      The sentry fails by {failure}. Its leather helps, since a song is no spell, and it takes {damage}
      hearts.
    run: group-check
    illustration: yes
    given:
      mode: Bonfire
      pool: 5k4
      dice: [6, 5, 4, 2, 1]
      defense: [4, 3, 1]
      armor: Leather
    expect:
      failure: 2
      damage: 1 1/4
  - title: A friend on fire
    story: |
      Once the flames are damped, they deal {burning} hearts a turn.
    run: song
    illustration: yes
    given:
      mode: Damp the flames
      instrument: 2
    expect:
      playable: yes
      burning: 1/8
  - title: A torch
    run: group-check
    illustration: yes
    given: {mode: Torch, pool: 2k2, dice: [6, 5], defense: [1]}
    expect: {failure: 2, damage: 1/2}
  - title: A brazier
    run: group-check
    illustration: yes
    given: {mode: Campfire or brazier, pool: 2k2, dice: [6, 5], defense: [1]}
    expect: {failure: 2, damage: 1}
  - title: Damping does not soften a fresh bolt
    run: attack
    illustration: yes
    given: {using: [Fire Rod], defender_when: [Damp the flames], attack: [6], defense: [2]}
    expect: {damage: 3/4}
