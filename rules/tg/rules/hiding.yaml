# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Hiding
aliases: [Hide, Sneaking]
keywords: [how do I hide, sneak up, stay hidden, cover, concealment, ambush, surprise, attack from hiding,
  sneak past guards, how does stealth work, stealth check, be spotted, hide in combat, hide behind cover,
  stay unseen, sneak around, does attacking reveal me, can they see me, slip past unnoticed,
  stealth against perception]
summary: |
  With cover or concealment, beat a foe's Perception with your Stealth to hide, and roll again whenever you
  act.
section: Skill List
action: free
roll: {skill: Stealth, virtue: Wisdom}
opposed_by: {skill: Perception, virtue: Wisdom}
scoring: outscore
peaceful: yes
gm_judges: |
  Whether there is anywhere to hide.
effects:
  - {condition: Hidden, of: self}
uses: [Stealth, Perception, Hidden, Opposed Checks]
text: |
  **To hide** from someone, you need cover from them, such as a boulder, or concealment, such as thick fog or
  total darkness. The GM decides whether hiding is possible. As a free action, make an
  [[Opposed Checks|opposed check]] of your [[Stealth]] against their [[Perception]]. With more successes, you
  are [[Hidden]] from them. A tie is not enough. [[rests on Ties While Hiding]]

  **To stay hidden**, check Stealth again with each action that you take. On a tie you are still hidden, but
  your foes are on the alert. [[rests on Ties While Hiding]] Some actions reveal you whatever you roll, such
  as stepping into the open, shouting or setting off a bomb.

  **To attack while hidden**, do one of these:

  - Strike straight from your hiding place.
  - Start your turn hidden, then close in with a single [[action:Move|Move]] that stays out of the target's
    line of sight. You must pass a Stealth check to do so unnoticed.

  Other foes may see you approach, but you stay hidden from your target. Even a shouted warning comes too late
  in the round to help it.
examples:
  - title: Behind a boulder
    story: |
      A thief rolls {attack_pool} against a sentry's {defense_pool}. She has more successes, and is
      {suffered}.
    run: use
    illustration: yes
    given:
      user: {virtues: {wisdom: 3}, attributes: {physical: 3}, skills: {stealth: 1}}
      target: {virtues: {wisdom: 2}, attributes: {spiritual: 2}, skills: {perception: 1}}
      using: [Hiding]
      dice: [5, 4, 2]
      defense: [6, 3]
    expect: {attack_pool: 4k3, defense_pool: 3k2, suffered: [Hidden]}
  - title: A tie is not enough
    run: use
    illustration: yes
    given: {using: [Hiding], dice: [5, 4], defense: [6, 3]}
    expect: {suffered: none}
