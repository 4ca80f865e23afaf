import pytest
import yaml
from filelock import FileLock

from phrasense.run.schemas.attributes import PSEUDO_DOCUMENTS
from support.formats import SAMPLES
from support.workflow import CHECKOUT, snakemake

SNAKEFILE = """
configfile: "config.yaml"

module phrasense:
    snakefile: {snakefile!r}
    config: config["phrasense"]

use rule * from phrasense as phrasense_*
"""


@pytest.mark.slow
def test_the_workflow_is_a_module_of_another(tmp_path):
    (tmp_path / "Snakefile").write_text(SNAKEFILE.format(snakefile=str(CHECKOUT / "Snakefile")))
    (tmp_path / "corpus.xml").write_bytes(SAMPLES["pukwac"].replace(b"<unknown>", b"temperature"))
    config = {"own_key": 1, "phrasense": {"corpus": {"paths": "corpus.xml"}}}
    (tmp_path / "config.yaml").write_text(yaml.safe_dump(config))
    target = "results/attributes/pseudo_documents.parquet"
    with FileLock(tmp_path / ".snakemake/phrasense.lock"):
        assert "Another run" in snakemake(tmp_path, target, workflow=tmp_path, succeeds=False)
    snakemake(tmp_path, target, workflow=tmp_path)
    assert [row["word"] for row in PSEUDO_DOCUMENTS.rows(tmp_path / target)] == ["warm"]
    assert "phrasense_write_report" in snakemake(tmp_path, "-n", "phrasense_all", workflow=tmp_path)
