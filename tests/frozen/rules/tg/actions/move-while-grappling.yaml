# yaml-language-server: $schema=../../../schemas/tg/actions.json
name: Move While Grappling
keywords: [drag, pull a grappled enemy, haul, carry an enemy]
summary: |
  Win a contest of Physical Power to drag your opponent along with you.
section: Actions in Combat
action: double
mass_bonus: +2k2
spaces_per_success: 1
movement_times: 1/2
uses: [Opposed Checks, Grappling, Mass]
text: |
  You and the creature that you are [[Grappling|grappling]] make an [[Opposed Checks|opposed check]] of
  [[Physical]] [[Power]]. The heavier of you adds {mass_bonus} for each [[Mass]] category between you.

  If you have more successes, each of them moves you both {spaces_per_success} spaces, up to {movement_times}
  of your Movement in all.

  You cannot try this on a significantly larger creature.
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
