# yaml-language-server: $schema=../../../schemas/tg-reboot/environmentals.json
name: Extreme Heat
keywords: [hot, volcano, desert heat, fatigued, death mountain, hot weather, lava, heatstroke, too hot,
  inside a volcano, overheating]
summary: |
  You are Fatigued, and if encumbered you take {damage} hearts of piercing damage each turn.
section: Environmentals
severity: mild
severe_if: encumbered
fatigued: yes
damage: 1/4
uses: [Piercing Damage]
text: |
  You are Fatigued. If you are encumbered, the heat is a severe hazard: each turn that you spend in it, you
  also take {damage} hearts of [[Piercing Damage|piercing damage]].
examples:
  - title: Armored in the crater
    story: |
      An encumbered hero finds the heat severe, and loses {damage} hearts each turn.
    run: environment
    given: {hazards: [Extreme Heat], encumbered: yes}
    expect: {severe: yes, fatigued: yes, damage: 1/4}
