# yaml-language-server: $schema=../../../schemas/tg/conditions.json
name: Prone
aliases: [Knockdown, Knocked Down]
keywords: [knocked prone, on the ground, tripped, lying down, fall over, prone penalty,
  what does being prone do, knocked to the floor]
summary: |
  You are on the ground until you spend an action to stand; the original gives it no other effect.
icon: arrow-down-bold
section: Actions in Combat
standing: undefined
gm_judges: |
  Any penalty for lying prone. [[rests on What Prone Does]]
uses: [Stand Up]
text: |
  **What is known.** You are off your feet, and [[Stand Up]] gets you back on them. A strong [[Shove]],
  several techniques and the [[Quake Medallion]] knock you prone, and so does being [[Downed]].

  **What is not.** Prone is missing from the original's conditions. Nothing says how it changes your attacks,
  your defense or your movement. [[rests on What Prone Does]]
