"""What axe finds wrong with a page."""

from axe_playwright_python.base import AXE_SCRIPT

# Only the violations come back, since the whole report takes longer to hand over than to make.
RUN = """async (options) => {
  const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
  return violations.map(({ id, impact, nodes }) => ({ id, impact, html: nodes[0].html }));
}"""
OF_COLOR = ["color-contrast", "link-in-text-block"]


def violations(page, **options):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(RUN, options)


def serious_violations(page):
    return [each for each in violations(page) if each["impact"] in ("serious", "critical")]


def violations_in_light_and_dark(page):
    """The two schemes differ in color alone."""
    page.emulate_media(color_scheme="dark")
    in_dark = violations(page, runOnly=OF_COLOR)
    page.emulate_media(color_scheme="light")
    return in_dark + violations(page)
