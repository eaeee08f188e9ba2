# yaml-language-server: $schema=../../../schemas/tg-reboot/environmentals.json
name: Storm
keywords: [thunderstorm, struck by lightning, lightning strike, thunder storm]
summary: |
  Light Debris, Gale and Rain at once, with a rare lightning strike.
section: Environmentals
severity: severe
includes: [Light Debris, Gale, Rain]
lightning: {piercing: 1, standard: 1, radiated: 1/4}
rests_on: {lightning: Storm Lightning}
uses: [Light Debris, Gale, Rain]
text: |
  [[Light Debris]], [[Gale]] and [[Rain]] all apply. Once in a long while, lightning strikes a character. A
  strike deals {lightning.piercing} hearts of [[Piercing Damage|piercing damage]] and {lightning.standard}
  hearts of standard damage, and radiates {lightning.radiated} hearts. [[rests on Storm Lightning]]
examples:
  - title: All that a storm brings
    story: |
      In force are {active}. Perception is at {perception} and movement at {movement}. Nobody sprints, and no arrow
      finds its mark.
    run: environment
    given: {hazards: [Storm]}
    expect:
      active: [Storm, Light Debris, Gale, Rain]
      perception: -1
      movement: -1
      can_sprint: no
      can_dodge: yes
      ranged_can_hit: no
