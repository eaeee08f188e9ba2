"""The situational rules of the /tg/ game's reboot."""
