# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Reading Active Defense
summary: |
  How long does an active defense last, and what do you dodge with? It lasts until your next turn, and we dodge
  with Wisdom.
about: [Active Defense, Defending, Acrobatic Defense, Acrobatics, Total Defense]
status: settled
problem: |
  The overview of combat has an active defense last for the next round and use Shield or Acrobatics. The
  action lasts until your next turn and allows an unskilled defense too. [[Acrobatics]] lists two Virtues, but
  its defense names one.
options:
  - name: Wisdom
    text: |
      An acrobatic defense keeps [[Wisdom]], never [[Courage]].
  - name: either Virtue
    text: |
      An acrobatic defense keeps your choice of Wisdom or Courage, as other Acrobatics rolls do.
    changes:
      - entry: Acrobatic Defense
        roll: {virtue: [Wisdom, Courage]}
        rewords:
          - {was: Acrobatics with Wisdom, now: Acrobatics with Wisdom or Courage}
          - {was: "with [[Wisdom]]", now: "with [[Wisdom]] or [[Courage]]"}
      - {entry: Active Defense, rewords: [{was: "with [[Wisdom]]", now: "with [[Wisdom]] or [[Courage]]"}]}
why: |
  The action's own entry is the most specific rule on all three points.
text: |
  Either way, an active defense lasts until your next turn, and may be unskilled.
examples:
  - title: Brave, but not wise
    story: |
      An acrobat with much Courage and little Wisdom dodges with {defense_pool}.
    run: attack
    illustration: yes
    given:
      weapon: Sword
      defender: {attributes: {physical: 3}, virtues: {wisdom: 1, courage: 3}, skills: {acrobatics: 2}}
      guard: acrobatics
      attack: [5, 4]
      defense: [6, 5, 3, 1]
    expect: {defense_pool: 4k2}
  - title: Dodging on nerve
    story: |
      The same acrobat dodges with {defense_pool}.
    run: attack
    illustration: yes
    readings: {Reading Active Defense: either Virtue}
    given:
      weapon: Sword
      defender: {attributes: {physical: 3}, virtues: {wisdom: 1, courage: 3}, skills: {acrobatics: 2}}
      guard: acrobatics
      attack: [5, 4]
      defense: [6, 5, 3, 1]
    expect: {defense_pool: 4k4}
