# yaml-language-server: $schema=../../../schemas/epic/rulings.json
name: Spells Against Every Enemy
summary: |
  Is a spell on all enemies divided among them? We suggest working out the FAV once for each.
about: [Magic in Battle]
status: open
problem: |
  The damage of a spell on all enemies depends on their number, which could mean dividing it or repeating it. No
  spell's MP cost is given.
reading: |
  We suggest running the equation once for each enemy. The DM sets MP costs.
why: |
  Each enemy has its own ADD and RDD, so repeating fits the equation better than dividing.
