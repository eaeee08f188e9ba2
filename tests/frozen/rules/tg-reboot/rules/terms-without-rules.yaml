# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Terms Without Rules
keywords: [reboot core rules, what is SP, Brawn, Guts, Wits, Smarts, encumbered, virtue bonus, who is the Sage]
summary: |
  The stats, skills and other terms that these rules use, and that the reboot's core defines.
section: Situational Rules
text: |
  These rules lean on the reboot's core rules, which are public but were not among our sources. Look the terms
  below up there, or agree at your table what they mean.

  | Term | Where it is used |
  |---|---|
  | Agility | [[Falling Damage]], [[Stealth]], [[Weapon Modulation]] |
  | Brawn | [[Weapon Modulation]], [[Sailing]] |
  | Guts | [[Drowning]] |
  | Smarts | [[Brewing]] |
  | Wits | [[Getting Lost]], [[Stealth]], [[Searching]] |
  | Athletics | [[Falling Damage]] |
  | Lore | [[Brewing]], [[Sailing]] |
  | Riding | [[Mounted Combat]], [[Sailing]] |
  | Survival | [[Drowning]], [[Getting Lost]], [[Searching]] |
  | The Stealth and Perception skills | [[Stealth]], [[Environmentals]] |
  | SP, Traits, the virtue bonus | [[Training]], [[Learning]] |
  | Successes | [[Brewing]], [[Getting Lost]] |
  | Encumbrance | [[Buoyancy]], [[Extreme Heat]], [[Extreme Cold]] |
  | Fatigued | [[Extreme Heat]], [[Extreme Cold]] |
  | Sprinting | [[Light Debris]], [[Heavy Debris]], [[Wind and Current]] |
  | Dodging, parrying, blocking and cover | [[Water Penalties]], [[Heavy Debris]], [[Stealth]] |
  | Knockback checks | [[Wind and Current]], [[Gale]], [[Sailing]] |
