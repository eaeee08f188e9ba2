import re

import pytest

from built_pages import addresses, section, words
from compendium.loading.folders import Folders
from compendium.site.live.preview import Preview
from compendium.site.live.watching import Watcher
from places import FROZEN

POT_TOSS = """\
name: Pot Toss
group: Melee
type: passive
xp: 2
summary: Throw pots <b>well</b>.
text: Unlike [[Rubble Spray]], it has a price.
"""


def reader(preview):
    preview.update()
    return lambda address: preview.file(f"{address}index.html").decode()


def test_a_houses_site_marks_every_change_beside_the_original(house, friday):
    house.write("techniques/pot-toss", POT_TOSS)
    page = reader(Preview(Folders(FROZEN, house=friday)))

    assert "<title>Friday table</title>" in page("")
    sword = page("tg/weapons/sword/")
    assert "Friday table changes this. Damage: 3/4 heart (originally: 1/2 heart)" in words(sword)
    assert "The house rules change this example" in words(section(sword, "examples"))
    assert 'data-repository=""' in page("tg/edit/")
    assert len(re.findall(r'class="badge house"', page("tg/weapons/"))) == 1
    assert "changes a value that this text gives" in page("tg/weapons/axe/")
    assert "note house" not in page("tg/weapons/bow/").partition("</article>")[0]

    added = page("tg/techniques/pot-toss/")
    assert ("adds this" in added, "<b>well" in added, "From <a" in added) == (True, False, False)
    assert "../../../tg/techniques/rubble-spray/" in addresses(added)
    assert "has removed this technique" in page("tg/techniques/rubble-spray/")
    assert "rubble-spray" not in page("tg/techniques/")
    assert "../../tg/techniques/rubble-spray/" in addresses(page("tg/book/"))

    fire = words(section(page("tg/rulings/multiply-before-reducing/"), "examples"))
    assert re.findall(r"Damage, in hearts ([\d /]+?) Try", fire) == ["1", "1"]
    assert "the original game, which gives “Damage, in hearts: 1 1/2”" in fire

    listed = {
        id: words(section(page("house/"), id)) for id in ("constants", "read", "changed", "added", "removed")
    }
    assert "Base hearts: 3 (originally: 2)" in listed["constants"]
    assert "reduce first (originally: multiply first)" in listed["read"]
    assert [
        name in listed[id]
        for id, name in (("changed", "Sword"), ("added", "Pot Toss"), ("removed", "Rubble"))
    ] == [True] * 3
    assert "Hearts and Magic Points" in section(page("house/"), "quotes")


@pytest.mark.parametrize(
    ("name", "text", "shown"),
    [
        ("weapons/sword", "damage: 1 3/4\n", "1 3/4 hearts"),
        ("house", "title: Sunday\nextends: tg\n", "Sunday"),
    ],
)
def test_serve_follows_a_save_in_the_house(house, name, text, shown):
    folders = Folders(house.rules, house=house.folder)
    preview, watcher = Preview(folders), Watcher(folders.sources())
    page = reader(preview)
    assert shown not in page("tg/weapons/sword/")
    house.write(name, text)
    preview.update(watcher.wait())
    assert shown in page("tg/weapons/sword/")
