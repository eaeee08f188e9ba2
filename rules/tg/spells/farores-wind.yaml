# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Farore's Wind
keywords: [teleport, warp point, recall, fast travel, escape the dungeon, teleport spell, warp spell,
  return to the dungeon entrance]
summary: |
  Cast it once to mark a spot, and again to warp back there with companions.
flavor: |
  The bravest thing to pack is a way home.
section: Advanced Magic
tier: advanced
category: travel
virtue: Courage
action: single
mp: 6
duration: indefinite
range: unlimited
check: unopposed
difficulty: 3(3)
effects:
  - {carry: 1, per: Magic, of: self, as: passengers}
gm_judges: |
  Where the marker stands.
uses: [Casting Spells, Unopposed Checks]
text: |
  The spell takes two castings.

  1. **Mark.** You leave a marker where you stand, and it stays there indefinitely. You see a hovering green
     orb; nobody else can detect it.
  2. **Return.** From any distance, you arrive at the marker at once. For each of your ranks in
     [[skill:Magic]] you may bring {passengers} other creature. The marker is used up, so mark again before
     your next trip.
examples:
  - title: Back to the entrance
    story: |
      A caster with Magic {magic} passes the check and takes up to {passengers} companions along.
    run: cast
    illustration: yes
    given:
      pool: 5k4
      dice: [5, 5, 3, 2, 1]
      magic: 3
    expect:
      passed: yes
      passengers: 3
