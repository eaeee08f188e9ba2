# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Water Penalties
keywords: [attack under water, use items under water, underwater penalty, swing a sword under water,
  move under water]
summary: |
  In water you move slowly, lose dice to attack, dodge and parry, and cannot use items.
section: Underwater Combat
text: |
  While you are in water:

  - your movement is {game.water.movement} of normal;
  - attacks are at {game.water.dice.attack} dice, dodges at {game.water.dice.dodge} and parries at
    {game.water.dice.parry};
  - you cannot use items.

  Race, magic and other effects can change any of this. Being a Zora is one example, and underwater bombs another.
examples:
  - title: A sword in the lake
    story: |
      A hero who attacks with {pool} dice and moves {speed} squares on land is down to {rolled} dice and
      {movement} squares.
    run: water-penalties
    illustration: yes
    given: {roll: attack, pool: 6, speed: 6}
    expect: {rolled: 4, movement: 3}
