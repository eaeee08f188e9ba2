# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: Designing the Magic
keywords: [where does magic come from, why no magic points]
summary: |
  The magic aims to feel like Zelda's without any points to track.
section: The post on magic
standing: design note
text: |
  Every mechanic should be effective and simple. Combat must also stay believable, because fighting is real and
  players know something of it. Magic is free of that: it could come from spirits, from pacts, from an elemental
  force or from flaws in the universe.

  The games before *Ocarina of Time*, which LOZAS follows, never say where magic comes from. The Triforce is one
  guess, but the author thinks it likelier that the world is simply full of magical energy, and had not decided
  whether to say more or leave it to each GM.

  The effort went into mechanics that feel like Zelda without the bookkeeping of magic points. Players reach magic
  in two ways: through [[Magic Items]], or as [[The Sage|a sage]].
