# yaml-language-server: $schema=../../../schemas/tg/actions.json
name: Stand Up
keywords: [get up, get back up, rise, knocked down, get up from prone, get off the ground]
summary: |
  Spend an action to stop being prone.
section: Actions in Combat
action: single
check: none
effects:
  - {ends: Prone, of: self}
uses: [Prone]
text: |
  Rise to your feet. You are no longer [[Prone]].
examples:
  - title: Back on your feet
    story: |
      With no roll, you are no longer {ended}.
    run: use
    illustration: yes
    given: {using: [Stand Up], when: [Prone]}
    expect: {ended: [Prone]}
