"""A ruling's page gives its question first, then its options; a note on the text keeps out of the way."""

from built_pages import addresses, section, words


def test_the_problem_comes_before_the_reading(read):
    page = words(read("tg/rulings/half-movement-rounds-down"))
    assert page.index("The problem") < page.index("Our reading") < page.index("Why")


def test_each_option_is_an_element_that_names_its_ruling_and_says_what_it_changes(read):
    ours, theirs = read("tg/rulings/freeze-hurts-once").split('<li class="option" ')[1:]
    assert ours.startswith('data-game="tg" data-ruling="Freeze Hurts Once" data-option="once">')
    assert "Our reading" in words(ours) and "Our reading" not in words(theirs)
    assert "Damage dealt: Per success (was Once)." in words(theirs)


def test_an_example_says_when_it_is_played_under_another_option(read):
    assert (
        words(section(read("tg/rulings/freeze-hurts-once"), "examples")).count("Played as: each success") == 1
    )


def test_a_suggestion_is_marked_as_ours_and_its_modifiers_are_in_words(read):
    gm, suggested = map(words, read("tg/rulings/what-prone-does").split('<li class="option" ')[1:])
    assert "Our suggestion" in suggested and "Our suggestion" not in gm
    assert "-1k1 to defense pool." in suggested


def test_a_name_that_two_entries_share_is_listed_with_its_kind(read):
    for page in ("tg/rulings/a-grab-that-comes-with-a-hit", "tg/rulings"):
        assert "Grapple (ability), Grapple (action)" in words(read(page)).replace(" ,", ",")
    assert "(skill)" not in words(read("tg/techniques"))


def test_a_note_on_the_text_keeps_its_page_but_is_not_folded_or_counted(tg, read):
    assert "Our note on the text" in read("tg/rulings/one-skill-for-songs")
    page = read("tg/skills/instrument")
    assert "One Skill for Songs" not in section(page, "rulings")
    assert "../../../tg/rulings/one-skill-for-songs/" in addresses(page.split('id="notes"')[1])
    rulings = [each for each in tg.of_kind("ruling") if not each.get("editorial")]
    assert f"Rulings {len(rulings)}" in words(section(read("tg"), "tables"))


def test_the_table_of_rulings_leaves_the_notes_to_a_fold_below_it(tg, read):
    table, notes = read("tg/rulings").split('id="notes"')
    for ruling in tg.of_kind("ruling"):
        is_note, link = bool(ruling.get("editorial")), f'{ruling.id}/"'
        assert (link in table, is_note and link in notes) == (not is_note, is_note), ruling.name
