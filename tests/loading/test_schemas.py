import pytest


@pytest.mark.parametrize(
    ("schema", "words"),
    [
        ("[]", "is not a schema"),
        ("[" * 100_000, "cannot be read as JSON"),
        ('{"properties": []}', "an object"),
        ('{"properties": {"cut": "integer"}}', '"cut" is not a schema'),
        ('{"properties": {"cut": {"type": "int"}}}', "integer"),
        ('{"properties": {"cut": {"enum": []}}}', "at least one"),
        ('{"properties": {"cut": {"pattern": "("}}}', "regular expression"),
        ('{"properties": {"cut": {"minimum": "1"}}}', "a number"),
        ('{"properties": {"cut": {"items": {"x-type": "hearts"}}}}', "fraction"),
        ('{"properties": {"kind": {}}}', "another name"),
        ('{"$ref": 3}', "text in quotes"),
        ('{"required": "name"}', "a list"),
        ('{"x-columns": ["nmae"]}', 'Did you mean "name"?'),
        ('{"x-icon": "no-such-picture"}', "Material Design Icons"),
        ('{"x-kind": "technique"}', "already the kind"),
    ],
    ids=lambda value: value[:50],
)
def test_a_schema_that_cannot_be_used_is_one_error_in_that_file(small, schema, words):
    small.write("../../schemas/tg/gems.json", schema)
    problem = small.problem()
    assert (problem.file.endswith("schemas/tg/gems.json"), problem.code) == (True, "bad-schema")
    assert words in problem.message


@pytest.mark.parametrize(
    ("mark", "typed", "read"),
    [('"x-type": "prose"', "12", "12"), ('"x-unit": "heart"', "0.5", "1/2")],
)
def test_a_mark_types_a_field_that_states_no_type(small, mark, typed, read):
    small.write("../../schemas/tg/gems.json", '{"properties": {"cut": {' + mark + "}}}")
    small.write("gems/ruby", f"name: Ruby\ncut: {typed}\n")
    assert small.problems() == []
    assert small.check().compendium["tg/gems/ruby"]["cut"] == read


def test_another_games_constants_may_use_the_main_games_names(small):
    small.write("../other/ruleset.yaml", "title: Other\nconstants: {technique_xp: 3, max_rank: high}\n")
    small.write("../../schemas/other/techniques.json", '{"properties": {"xp": {"type": "integer"}}}')
    small.write("../other/techniques/feint.yaml", "name: Feint\nxp: 1\n")
    assert small.problems() == []
