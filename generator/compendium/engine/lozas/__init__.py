"""The Legend of Zelda Adventure System."""
