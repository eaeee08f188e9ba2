# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: What Prone Does
summary: |
  What does being prone do? It lasts until you stand up. The GM sets any penalty, or you can take our
  suggestion.
about: [Prone, Stand Up, Staggering Blow, Shove]
status: open
problem: |
  Many effects knock a creature prone, but the state is never defined. [[Staggering Blow]] alone inflicts
  "Knockdown", which is not defined either.
options:
  - name: the GM decides
    text: |
      The GM decides whether there is a penalty. The calculators apply none.
  - name: a die worse
    suggestion: yes
    text: |
      While prone, you take {penalty} on your attacks and your defense.
    changes:
      - entry: Prone
        without: gm_judges
        modifiers:
          - {to: attack pool, add: -1k1, as: penalty}
          - {to: defense pool, add: -1k1}
        rewords:
          - {was: the original gives it no other effect, now: "meanwhile you attack and defend at {penalty}"}
          - {was: "**What is not.**", now: "**At this table,** you attack and defend at {penalty}."}
why: |
  The action that ends it is its only rule. The suggestion borrows the size of its penalty from a
  [[action:Charge|charge]], so that standing up is worth an action.
text: |
  Either way, Knockdown means being knocked prone, and you stay so until you [[Stand Up]].
examples:
  - title: Down, but no worse off
    story: |
      A prone fighter still defends with {defense_pool}.
    run: creature
    illustration: yes
    given: {creature: {attributes: {physical: 3}, virtues: {courage: 2}}, when: Prone}
    expect: {defense_pool: 3k2}
  - title: Fighting from the floor
    story: |
      The same fighter defends with {defense_pool}.
    run: creature
    illustration: yes
    readings: {What Prone Does: a die worse}
    given: {creature: {attributes: {physical: 3}, virtues: {courage: 2}}, when: Prone}
    expect: {defense_pool: 2k1}
  - title: Attacking from the floor
    run: attack
    illustration: yes
    readings: {What Prone Does: a die worse}
    given: {weapon: Sword, when: Prone, attack: "4k3: 6, 5", defense: [4, 3]}
    expect: {attack_pool: 3k2}
