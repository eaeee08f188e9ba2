INHERIT: site_templates/mkdocs.yml

# The repository behind "Edit this entry" and "Propose a new one". The publishing workflow sets REPO_URL.
repo_url: !ENV [REPO_URL, "https://github.com/OWNER/zelda-rpg-compendium"]
# Where the site is served. Only the "page not found" page needs it, and only under a sub-path.
site_url: !ENV [SITE_URL, ""]

# The rest lets `mkdocs build` and `mkdocs serve` work in a checkout.
docs_dir: rules
hooks: [generator/compendium/site/hook.py]
watch: [schemas, site_templates]
