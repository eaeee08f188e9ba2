# yaml-language-server: $schema=../../../schemas/tg/actions.json
name: Move While Grappling
keywords: [drag, pull a grappled enemy, haul, carry an enemy]
summary: |
  Win a contest of Physical Power to drag your opponent along with you.
section: Actions in Combat
action: double
roll: {attribute: Physical, virtue: Power}
opposed_by: {attribute: Physical, virtue: Power}
scoring: outscore
peaceful: yes
modifiers:
  - {to: any pool, add: +2k2, per: category heavier, as: mass_bonus}
  - {to: any pool, of: foe, add: +2k2, per: category lighter}
effects:
  - {move: 1, per: success, up_to: 1/2, of: self, as: spaces}
  - {move: 1, per: success, up_to: 1/2}
uses: [Opposed Checks, Grappling, Mass]
text: |
  You and the creature that you are [[Grappling|grappling]] make an [[Opposed Checks|opposed check]] of
  [[Physical]] [[Power]]. The heavier of you adds {mass_bonus} for each [[Mass]] category between you.

  If you have more successes, drag the two of you {spaces} spaces for each one that you scored, up to
  {spaces_up_to} of your Movement in all.

  You cannot try this on a creature that the GM judges significantly larger. [[rests on Significantly Larger]]
examples:
  - title: Dragged off
    story: |
      A {source} has {bonus} against a {target}, and wins easily. His own Movement limits them to {spaces}
      spaces.
    run: grapple-move
    illustration: yes
    given:
      attack: [6, 6, 5, 4, 2]
      defense: [5, 3, 3]
      source: Goron
      target: Hylian
    expect:
      bonus: +2k2
      spaces: 2
  - title: Both go as far as the dragger's Movement allows
    run: use
    illustration: yes
    given:
      user: {race: Hylian}
      target: {race: Deku Scrub}
      using: [Move While Grappling]
      when: [Grappling]
      dice: "3k3: 6, 5, 4, 3, 2"
      defense: [6]
    expect: {attack_pool: 5k5, defense_pool: 1k1, moved: 3, meters: 3}
  - title: A Scrub hauls at a Goron
    run: use
    illustration: yes
    given:
      user: {race: Deku Scrub}
      target: {race: Goron}
      using: [Move While Grappling]
      dice: "5k5: 6, 6, 6, 1, 1"
      defense: [5, 5, 5, 2, 2]
    expect: {attack_pool: 5k5, defense_pool: 5k5, moved: 3, meters: 3}
