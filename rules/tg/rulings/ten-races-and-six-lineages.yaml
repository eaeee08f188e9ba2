# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Ten Races and Six Lineages
summary: |
  Are there fourteen races, or ten? There are fourteen peoples: eight plain races, and the lineages of Humans
  and Blins.
about: [Choosing a Race, Human, Blin, Miniblin]
status: settled
editorial: yes
problem: |
  The original names fourteen races but describes ten, and calls the choices within [[Human]] and [[Blin]]
  races too. It says that all but Hylians have special abilities and drawbacks, yet Blins, Sheikah and Gerudo
  have no drawback. It also mentions Subrosians and Tokay.
reading: |
  We call those six choices lineages, and a Human or Blin must pick one. [[Miniblin]] is a race of its own.
  Each people has just what its entry lists. Subrosians and Tokay are not playable.
why: |
  The entries are the specific rules, and eight plain races with six lineages make exactly the fourteen names.
