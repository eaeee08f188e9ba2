# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Lore
keywords: [knowledge, history, religion, recall facts, scholar, know about monsters, knowledge skill]
summary: |
  Each purchase adds {bonus} to recalling facts about one subject.
section: Miscellaneous Techniques
group: Miscellaneous
type: passive
xp: 2
repeatable: yes
roll: {attribute: Mental, virtue: Wisdom}
subject: yes
modifiers:
  - {to: any pool, add: +1k1, per: purchase, if: {using: Lore}, as: bonus}
uses: [Unopposed Checks, Dice Pools]
text: |
  Name a subject that you have studied deeply, such as History or Religion. When you roll [[Mental]] with
  [[Wisdom]] to remember its facts and stories, add {bonus}.

  Buy this as often as you like, for a new subject or an old one. Bonuses in the same subject add up.
examples:
  - title: A student of history
    story: |
      A scholar takes Lore (History) {times} times, and so recalls the past at {bonus}.
    run: technique-bonus
    given: {times: 2}
    expect: {bonus: +2k2}
  - title: Each subject counts apart
    story: |
      A scholar who has studied History twice and Religion once recalls a rite with {pool}.
    run: use
    illustration: yes
    given:
      user:
        virtues: {wisdom: 2}
        attributes: {mental: 3}
        techniques: [Lore (History), Lore (History), Lore (Religion)]
      using: [Lore (Religion)]
      dice: [6, 4, 2]
      difficulty: 2(4)
    expect: {pool: 4k3, passed: yes}
  - title: Twice the study
    run: use
    illustration: yes
    given:
      user: {techniques: [Lore (History), Lore (History)]}
      using: [Lore (History)]
      dice: [6, 4, 2]
      difficulty: 2(4)
    expect: {pool: 3k3}
  - title: No help to other rolls
    run: creature
    illustration: yes
    given:
      creature: {techniques: [Lore (History)]}
      skill: Magic
    expect: {pool: 1k1}
