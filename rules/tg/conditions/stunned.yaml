# yaml-language-server: $schema=../../../schemas/tg/conditions.json
name: Stunned
keywords: [stun, lose an action, how long does stun last, staggered, what does a stun do,
  how long am I stunned, stun duration]
summary: |
  You lose {-actions_lost} actions on your next turn.
icon: star-shooting
section: Special Conditions
modifiers:
  - {to: actions, add: -1, as: actions_lost}
duration: 1 round
uses: [Turns and Actions]
text: |
  A sudden jolt, such as a knock on the head, has rattled you. You lose {-actions_lost}
  [[Turns and Actions|action]] on your next turn, and then you shake it off.
examples:
  - title: Shaking it off
    story: |
      A stunned {creature.race} starts her turn with only {actions} actions.
    run: moment
    illustration: yes
    given:
      creature: {race: Hylian}
      when: [Stunned]
    expect: {actions: 1}
