"""A named item with a text, such as a trait, is a part of its page, and prose can link to it."""

import pytest

from compendium.loading.folders import Folders
from compendium.site.making.pages import Site


def give_traits(small, race, *names):
    traits = "".join(f"  - name: {name}\n    text: It helps.\n" for name in names)
    small.edit(f"races/{race}", "text: |", f"traits:\n{traits}text: |")


@pytest.fixture
def linking(small):
    give_traits(small, "goron", "Goron Curl", "Hardy", "Stunned", '"Form: Ball"')
    give_traits(small, "zora", "Hardy", "Ball")
    return lambda link: small.edit("techniques/riposte", "[[Parry]]", link)


@pytest.mark.parametrize(
    ("link", "address", "label"),
    [
        ("[[goron curl]]", "races/goron/#races.goron.goron-curl", "goron curl"),
        ("[[Zora:Hardy]]", "races/zora/#races.zora.hardy", "Hardy"),
        ("[[race:Goron:Hardy]]", "races/goron/#races.goron.hardy", "Hardy"),
        ("[[Form: Ball]]", "races/goron/#races.goron.form-ball", "Form: Ball"),
        ("[[Stunned]]", "conditions/stunned/", "Stunned"),
        ("[[Goron:Stunned|dazed]]", "races/goron/#races.goron.stunned", "dazed"),
    ],
)
def test_a_link_finds_an_entry_or_else_a_part(small, linking, link, address, label):
    linking(link)
    compendium, problems = small.check()
    assert problems == []
    html = Site(compendium, Folders(small.rules)).prose(compendium["tg/techniques/riposte"], "text")
    assert f'<a href="~/tg/{address}">{label}</a>' in html


@pytest.mark.parametrize(
    ("link", "mend"),
    [
        ("[[Hardy]]", "Write [[Goron:Hardy]] or [[Zora:Hardy]]."),
        ("[[Goron Kurl]]", 'Did you mean "Goron Curl"?'),
        ("[[Zora:Goron Curl]]", 'Did you mean "Goron Curl"?'),
    ],
)
def test_a_link_that_finds_no_one_part_gets_a_mend(small, linking, link, mend):
    linking(link)
    assert mend in small.problem().message


def test_a_link_to_a_part_of_a_broken_file_is_not_a_second_error(small, linking):
    linking("[[Goron Curl]] and [[Goron:Hardy]]")
    small.edit("races/goron", "mass: 4", "mass:4")
    assert small.problem().file.endswith("goron.yaml")
