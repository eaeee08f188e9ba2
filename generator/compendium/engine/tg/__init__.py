"""The /tg/ community's Legend of Zelda RPG."""
