# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Spikes While Curled
summary: |
  Do Goron Spikes add to the roll's damage, or replace it? We say that they replace it, and can be grown while
  curled.
about: [Goron Spikes, Goron]
status: settled
problem: |
  A curled [[Goron]] can only roll or uncurl, yet the spikes are grown while curled. Their damage might
  replace the roll's or add to it.
options:
  - name: replace
    text: |
      With spikes, the roll's shove deals {Goron Spikes.damage} heart a success in all.
  - name: add
    text: |
      The spikes' damage comes on top of what the roll deals anyway.
    changes:
      - entry: Goron Spikes
        modifiers: [{to: increment, add: 1/2, if: {using: Goron Roll}, as: damage}]
        rewords:
          - {was: "{damage} heart a success", now: "{damage} heart more a success"}
          - {was: "{damage} heart for each", now: "{damage} heart more for each"}
why: |
  The technique calls that amount an increment, not a bonus.
text: |
  Either way, a curled Goron may grow spikes, or the technique would be useless.
examples:
  - title: A spiked roll
    story: |
      A spiked Goron rolls into a foe with {successes} successes, for {damage} hearts.
    run: use
    illustration: yes
    given: {using: Goron Roll, when: [Goron Curl, Goron Spikes], dice: [6, 5], defense: [2, 1]}
    expect: {damage: 1}
  - title: Spikes and weight together
    story: |
      The same roll deals {damage} hearts.
    run: use
    illustration: yes
    readings: {Spikes While Curled: add}
    given: {using: Goron Roll, when: [Goron Curl, Goron Spikes], dice: [6, 5], defense: [2, 1]}
    expect: {damage: 1 1/2}
  - title: A punch still gains nothing
    run: attack
    illustration: yes
    readings: {Spikes While Curled: add}
    given: {weapon: Brawl, when: [Goron Spikes], attack: [6], defense: [2]}
    expect: {increment: 1/4}
