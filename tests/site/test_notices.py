from importlib.metadata import distribution, packages_distributions

from built_pages import addresses, words
from compendium.site.browser.bundles import _OWN_PACKAGES


def test_each_installed_package_that_browsers_are_sent_has_its_licence_published_whole(read):
    owners = packages_distributions()
    for package in set(_OWN_PACKAGES) - {"compendium"}:
        licences = [file for file in distribution(owners[package][0]).files if "licenses" in file.parts]
        assert licences, package
        for licence in licences:
            assert " ".join(licence.read_text("utf-8").split()) in words(read("notices"))


def test_brython_python_and_our_own_code_have_their_notices(read):
    page = words(read("notices"))
    for holder in (
        "Pierre Quentel",
        "Python Software Foundation",
        "the contributors to the Zelda RPG Compendium",
    ):
        assert holder in page
    assert "grants nothing on the four games" in page


def test_a_page_leads_to_the_notices(built):
    assert "../notices/" in addresses((built / "builder/index.html").read_text("utf-8"))
