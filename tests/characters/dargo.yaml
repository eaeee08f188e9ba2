name: Dargo
race: Goron
virtues: {power: 4, wisdom: 1, courage: 2}
attributes: {physical: 4, mental: 1, spiritual: 2}
skills: {melee: 3, shield: 2, sway: 1}
techniques: [Brawler]
equipment: [Chain Mail]
xp_earned: 0
