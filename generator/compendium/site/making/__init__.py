"""What every page is made with: addresses, templates, prose, values and the view of an entry."""
