"""The editor on the site: drafts of rule files in, and what `check` and `diff` would say of them out.

`storing` and `tracing` run when the site is built. The rest runs in the browser, where the page calls `desk`.
"""
