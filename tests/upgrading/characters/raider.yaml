race: Tokay
virtues: {power: 2, wisdom: 3, courage: 2}
attributes: {physical: 3, mental: 3}
skills: {melee: 3, shield: 1}
techniques: [Rage, Rage, Herb Lore (Ferns), Herb Lore (Ferns), Herb Lore (Moss), Sword Throw, Rim Strike, Keen Edge]
equipment: [Slingshot, Sword, Iron Shield, Darknut Full Plate]
