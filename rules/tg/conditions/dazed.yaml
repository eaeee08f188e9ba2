# yaml-language-server: $schema=../../../schemas/tg/conditions.json
name: Dazed
aliases: [Daze]
keywords: [confused, befuddled, lose my turn, cannot act, dizzy, cannot take actions]
summary: |
  You can take no actions, but suffer nothing else.
icon: head-question
section: Special Conditions
modifiers:
  - {to: actions, times: 0}
text: |
  A heavy shock, an exhausting effort or the like has left you reeling. You can take no
  [[Turns and Actions|actions]], but have no other drawback. Whatever dazed you says for how many rounds.
examples:
  - title: Seeing stars
    story: |
      A dazed {creature.race} starts her turn with {actions} actions.
    run: moment
    illustration: yes
    given:
      creature: {race: Hylian}
      when: [Dazed]
    expect: {actions: 0}
