# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Shadow and Light Damage
summary: |
  Are Kokiri weak to evil or to shadow? To shadow, which only the GM's own creations deal.
about: [Kokiri, Twili, Shadow Hide]
status: settled
editorial: yes
problem: |
  The Kokiri's weakness is given as Evil, with Shadow as a query. No listed weapon or spell deals shadow or
  light damage.
reading: |
  The weakness is to shadow. Both types come only from monsters, spells and hazards that the GM makes.
why: |
  The [[Twili]] entry uses shadow as a type, and nothing else uses evil.
