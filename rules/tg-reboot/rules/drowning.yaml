# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Drowning
keywords: [how long can I hold my breath, out of air, suffocate, how long can I stay underwater,
  breath underwater, oxygen, air meter, run out of breath, suffocation, how long until I drown,
  stay under water]
summary: |
  After as many rounds under water as your Guts, roll Survival each round or lose {game.drowning.damage} hearts.
section: Underwater Combat
text: |
  Your breath lasts one round for each point of Guts. After that, roll Survival every round that you stay
  under. The difficulty rises by {game.drowning.difficulty_step} with each roll, and each failure deals
  {game.drowning.damage} hearts.
examples:
  - title: Too long at the bottom
    story: |
      A diver with Guts {guts} has been under for {rounds} rounds, and has made {rolls} rolls. The Sage started the
      difficulty at {first_difficulty}, so it is now {difficulty}. Failing {failures} of them has cost {damage}
      hearts.
    run: drowning
    illustration: yes
    given: {guts: 3, rounds: 6, first_difficulty: 1, failures: 2}
    expect: {rolls: 3, harder: 2, difficulty: 3, damage: 1}
