# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Training
aliases: [Traits]
keywords: [teacher, trainer, price of lessons, how much to learn a spell, can players teach each other,
  cost of training, pay a teacher, mentor, tutor, learn from a master, how much does a teacher cost,
  buy a technique with rupees]
summary: |
  A teacher {game.learning.teacher_lead} ranks ahead of you sells lessons at about {game.training.per_mp} rupees
  for each MP.
section: Learning
uses: [Learning]
text: |
  A teacher can sell you any technique, spell or song that they know, if they lead you by
  {game.learning.teacher_lead} ranks or more in the related skill. One player's character can never teach
  another's.

  | For each | Guide price in rupees |
  |---|---|
  | MP that it costs | {game.training.per_mp} [[rests on Two Prices for an MP]] |
  | SP that it costs | {game.training.per_sp} |
  | Action that it takes (songs only) | {game.training.per_action} |

  A technique that costs nothing is a **Trait**. The Sage grants Traits as they see fit.
examples:
  - title: Lessons in a song
    story: |
      A song costs {mp} MP and takes {actions} actions to play. Its teacher asks {price} rupees.
    run: training
    illustration: yes
    given: {kind: song, mp: 2, actions: 3}
    expect: {price: 120}
  - title: A technique's actions are free
    story: |
      A technique costs {sp} SP and takes {actions} actions. Only the SP is priced, at {price} rupees.
    run: training
    illustration: yes
    given: {kind: technique, sp: 2, actions: 2}
    expect: {price: 60, trait: no}
