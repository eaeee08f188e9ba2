# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Shadow Hide
keywords: [hide in an ally's shadow, ride in a shadow]
summary: |
  Slip into a companion's shadow and travel with them.
section: Racial Techniques
group: Racial
type: active
action: double
xp: 2
requires: [Twili]
check: none
gm_judges: |
  What can reach you in the shadow, and what it costs to leave. [[rests on Leaving a Shadow]]
effects:
  - {of: self, duration: indefinite, modifiers: [{to: actions, times: 0}]}
uses: [Turns and Actions]
text: |
  Slip into a party member's shadow. You share their space, take up no room, and go wherever they go. You have
  a general sense of what is around you and what is happening, but you can take no actions.

  Light magic that hits your host throws you out into a space next to them, which uses up your next double
  action. [[rests on Leaving a Shadow]]
examples:
  - title: Along for the ride
    story: |
      While she is in a friend's shadow, a {creature.race} has {actions} actions a turn.
    run: creature
    illustration: yes
    given:
      creature: {race: Twili, techniques: [Shadow Hide]}
      when: [Shadow Hide]
    expect: {actions: 0}
