# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Magic Shield
keywords: [block arrows, stop projectiles]
summary: |
  A floating red disk blocks one projectile a round for {duration}.
flavor: |
  It fusses about you like a small red aunt.
section: The post on spells
duration: 15 minutes
uses: [Casting Spells]
text: |
  A solid, opaque red circle, 1 foot across, darts about by itself within some 3 feet of the target's skin. Each
  round it blocks one projectile.

  It lasts {duration}. It can even block a magical projectile, or a very heavy one such as a hurled boulder,
  but that destroys it.
