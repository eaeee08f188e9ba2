# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Learning
aliases: [Trial and Error]
keywords: [tome, teach myself a technique, try a technique I don't know, learn from a book,
  learn without a teacher, learn by doing]
summary: |
  Learn a technique from a teacher, from an ancient tome, or by trying it with half your dice.
section: Learning
uses: [Training]
text: |
  - **From a teacher.** Pay for [[Training]] in a technique, spell or song.
  - **From a tome.** An ancient tome teaches you a technique if its author was at least
    {game.learning.author_lead} ranks ahead of you in the related skill.
  - **By trial and error.** You can try any technique that you do not know, with at most half the dice that
    knowing it would give you, rounded down. [[rests on Rounding Halves]] Succeed on a roll that has your
    virtue bonus, and the technique is yours.
examples:
  - title: Trying it untaught
    story: |
      A hero with rank {rank} in the skill would roll {pool} dice for a technique that she knew. Untaught, she
      rolls {trial_dice}. She could also seek a teacher of rank {teacher_rank}, or a tome by an author of rank
      {author_rank}.
    run: learning
    illustration: yes
    given: {rank: 2, pool: 7}
    expect: {teacher_rank: 4, author_rank: 3, trial_dice: 3}
