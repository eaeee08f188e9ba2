import re

from compendium.loading.folders import icon_file


def test_every_icon_that_a_condition_may_choose_exists(tg):
    names = tg.kinds["conditions"].schema["properties"]["icon"]["enum"]
    assert len(names) > 20 and [name for name in names if not icon_file(name).is_file()] == []


def test_each_kind_of_the_four_games_has_an_icon_of_its_own(compendium):
    for game in compendium.rulesets.values():
        assert [kind.folder for kind in game.kinds.values() if "x-icon" not in kind.schema] == []


def test_an_entrys_heading_has_a_class_that_the_sheet_draws(built, read):
    sheet = (built / "assets/site.css").read_text("utf-8")
    for address, icon in (("tg/conditions/burning", "fire"), ("tg/weapons/sword", "sword")):
        assert f'<h1 class="i-m-{icon}">' in read(address)
        outline = re.search(r' d="([^"]*)"', icon_file(icon).read_text("utf-8"))[1]
        assert outline in re.search(rf"^\.i-m-{icon} .*", sheet, re.MULTILINE)[0]
    assert "material:" not in sheet
