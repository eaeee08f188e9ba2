# yaml-language-server: $schema=../../../schemas/tg-reboot/environmentals.json
name: Extreme Cold
keywords: [freezing weather, snow, frostbite, fatigued, blizzard, cold weather, hypothermia, snowpeak,
  too cold, freezing to death, cold damage from weather]
summary: |
  You are Fatigued, and unless encumbered you take {damage} hearts of piercing damage each turn.
section: Environmentals
severity: mild
severe_if: not encumbered
fatigued: yes
damage: 1/4
uses: [Piercing Damage]
text: |
  You are Fatigued. Unless you are encumbered, the cold is a severe hazard: each turn that you spend in it,
  you also take {damage} hearts of [[Piercing Damage|piercing damage]].
examples:
  - title: Bundled up on the peak
    story: |
      An encumbered hero is Fatigued, but the cold stays mild and deals no damage.
    run: environment
    given: {hazards: [Extreme Cold], encumbered: yes}
    expect: {severe: no, fatigued: yes, damage: 0}
