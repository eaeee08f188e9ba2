site_name: Zelda RPG Compendium
theme:
  name: material
  font: false
# The pages carry their own menu and search.
nav: [index.md]
plugins: []
validation:
  nav:
    omitted_files: ignore
  links:
    anchors: warn
