race: Subrosian
virtues: {power: 3, wisdom: 2, courage: 2}
attributes: {physical: 4, mental: 2}
skills: {melee: 2, shield: 2, magic: 2, instrument: 2}
techniques: [Staff Master, Brawler]
equipment: [Bow, Staff, Great Axe, Harpoon, Dagger, Rune Mail, Quake Lash, Zeal, Cloud, A Wild Reel]
