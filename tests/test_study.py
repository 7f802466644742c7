import datetime
from pathlib import Path

import pytest

from chronolens.errors import UserError
from chronolens.study import Study
from chronolens.study_file import described, load_study


def test_a_file_reads_paths_from_its_own_folder(tmp_path):
    text = "corpus: speeches\r\nlanguages: [no, DE]\r\n"
    text += "periods: {bonn: [1949, 1990-10-02], berlin: [1990-11, 2020-02]}\r\n"
    (tmp_path / "study.yaml").write_text(
        text + "reference: berlin\r\ncrosscoder: {learning_rate: 1e-4}", "utf-8-sig"
    )
    study = load_study(tmp_path / "study.yaml", changes=["parser.dir=models"])
    assert (study.corpus, study.parser.dir) == ((tmp_path / "speeches",), Path.cwd() / "models")
    assert study.languages == ("no", "de")
    assert study.periods["berlin"] == (datetime.date(1990, 11, 1), datetime.date(2020, 2, 29))
    assert (study.reference_period, study.period_name(1949)) == (1990, "bonn")
    assert study.crosscoder.learning_rate == 1e-4
    assert load_study(study) == study == Study.model_validate_json(study.model_dump_json())


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("languages=de,en", {"languages": ["de", "en"]}),
        ("languages=[de, en]", {"languages": ["de", "en"]}),
        ("window=1950,2020", {"window": [1950, 2020]}),
        ("reference=null", {}),
        ("reference=1990", {"reference": 1990}),
        ("parser.enabled=false", {"parser": {"enabled": False}}),
        ("where.year=1990", {"where": {"year": [1990]}}),
        ("where=\"party\" = 'SPD'", {"where": "\"party\" = 'SPD'"}),
        ("where=title like '%No #3%'", {"where": "title like '%No #3%'"}),
        ("where=title = 'Budget: 1990'", {"where": "title = 'Budget: 1990'"}),
        ("backbones.0.layer=3", {"backbones": [{"layer": 3}]}),
        ("backbones=[{model: a/b, layer: 1}]", {"backbones": [{"model": "a/b", "layer": 1}]}),
    ],
)
def test_set(change, expected):
    assert load_study(changes=[change]) == Study.model_validate(expected)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("sample.percell=5", "Unknown setting sample.percell. Did you mean sample.per_cell?"),
        ("sample.per_cell=many", "Setting sample.per_cell: .*integer.*'many'"),
        ("sample.per_cell=0", "sample.per_cell: .* 25"),
        ("crosscoder.recipe=best", "crosscoder.recipe: .*'aligned' or 'paper'"),
        ("languages=German", "languages.*code"),
        ("window=[2020, 1950]", "window: the start comes after the end"),
        ("periods={a: [1900, 1950], b: [1950, 2000]}", "a and b overlap"),
        ("periods={a: [1900, 1.2.1950]}", "periods.a: write a date as"),
        ("reference=weimar", "neither a year nor a name"),
        ("backbones.3.layer=1", "Lists count from 0"),
        ("seed", "key=value"),
    ],
)
def test_a_wrong_setting_is_named(change, message):
    with pytest.raises(UserError, match=message):
        load_study(changes=[change])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed: 1\nseed: 2", "line 2: not valid YAML: `seed` is given twice"),
        ("a: [", "not valid YAML"),
        ("- 1", "must hold"),
    ],
)
def test_a_wrong_file_is_named(tmp_path, text, message):
    (tmp_path / "study.yaml").write_text(text)
    with pytest.raises(UserError, match=message):
        load_study(tmp_path / "study.yaml")


def test_the_docs_list_every_setting():
    page = (Path(__file__).parents[1] / "docs" / "settings.md").read_text()
    assert [
        name for name, field in described(Study) if f"`{name}`" not in page or field.description not in page
    ] == []
