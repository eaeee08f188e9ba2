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
