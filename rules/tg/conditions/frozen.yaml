name: Frozen
keywords: [ice, encased in ice, frozen solid, shatter, immobile]
summary: |
  Locked in ice, you cannot move; blades and points hurt you less, and crushing and fire more.
section: Special Conditions
damage_taken:
  - {type: [piercing, edged], reduction: 1/2}
  - {type: [blunt, fire], extra: 1}
uses: [Damage Types, Damage Reduction]
text: |
  Ice holds you fast and makes you brittle. You cannot move, or take any action that needs movement.

  - [[Piercing]] and [[Edged]] damage to you is [[Damage Reduction|reduced]] by
    {damage_taken.1.reduction} hearts.
  - Crushing and fire attacks deal you {damage_taken.2.extra} hearts more.
