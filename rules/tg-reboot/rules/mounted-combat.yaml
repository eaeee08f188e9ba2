# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Mounted Combat
aliases: [Riding]
keywords: [horse, Epona, fight on horseback, mount, cart, carrots, stamina, ride a horse in battle,
  attack from a horse, horseback archery, cavalry, fall off a horse, fight while riding, ride a horse,
  horse speed, spur my horse]
summary: |
  Your mount moves on every action, and you never roll more dice than your ranks in Riding.
section: Mounted Combat
text: |
  You still have {game.actions_per_turn} actions, but spend none on moving. Your mount moves at its current
  speed during each of them, even one that you leave unused. [[rests on Gaps in Mounted Combat]] Each time,
  choose one:

  - move at up to standard speed;
  - speed up to standard speed;
  - slow to a stop;
  - sprint, at up to twice the speed, which spends the mount's stamina;
  - go forward at your current speed and recover the mount's stamina, like the carrots in *Ocarina of Time*.

  **Turning.** Each move must carry on forward from the last, so a right angle takes more than one action.
  [[rests on Gaps in Mounted Combat]]

  **Obstacles.** Jumping one takes an action of riding straight. Try it while turning, and the mount rears and
  throws you. A mount about to run into an obstacle rears and halts.

  **Dice.** Whatever the skill, you roll no more dice than you have ranks in Riding. With no ranks, you roll
  none. [[rests on No Riding Means No Dice]]

  **Attacks** have their usual limits. For melee, that action's move must bring you next to the target at some
  point. For a ranged attack, you need line of sight.

  **Carts** and similar loads threaten every square next to them. The heavier a cart is, the more damage it
  deals, and it takes just as much itself.
examples:
  - title: A fine archer on a strange horse
    story: |
      On foot she would roll {pool} dice. With Riding {riding}, she rolls {rolled}.
    run: mounted
    illustration: yes
    given: {pool: 7, riding: 3}
    expect: {rolled: 3}
