"""Stanza's speed and memory: by batch size, sentence length and threads, and in the workflow.

    python benchmarks/corpus/stanza_speed.py MODELS TEXT [--only settings|workflow]

MODELS is a folder of Stanza models, such as stanza_models.py fills. TEXT is a corpus file of at
least 20,000 tokens. The workflow gets a part of it in each of three formats.
"""

import argparse
import html
import multiprocessing
import resource
import tempfile
import time
from pathlib import Path

import pyarrow.compute as pc
import stanza  # noqa: F401  (imported once, for all the forked processes)
import torch
import yaml
from scaling import run
from stages import read_sentences

from phrasense.corpus.parsers import stanza_parser
from phrasense.run import layout
from phrasense.run.config.parser import Parser
from phrasense.run.schemas.corpus import PARSES
from phrasense.workflow.usage import usage_by_rule

BATCH = stanza_parser.BATCH_TOKENS
# Tokens a batch, tokens a sentence, and threads.
SETTINGS = [(batch, 20, 1) for batch in (250, BATCH, 5_000)]
SETTINGS += [(BATCH, length, 1) for length in (5, 60, 200)] + [(BATCH, 20, 2)]
TOKENS = 1_000
SENTENCES_A_FORMAT = 400
# Each format's file, sentence and token. The parser ignores the formats' own tags.
FORMATS = {
    "text": ("{}", "{}\n\n", "{0} "),
    "ukwac": ('<text id="a">\n{}</text>\n', "<s>\n{}</s>\n", "{0}\tNN\t{0}\n"),
    "bnc": ("<bncDoc><wtext>{}</wtext></bncDoc>", "<s>{}</s>\n", '<w c5="NN1">{1} </w>'),
}


def measure(models: Path, words: list[str], batch: int, length: int, threads: int) -> None:
    torch.set_num_threads(threads)
    stanza_parser.BATCH_TOKENS = batch
    started = time.process_time()
    parser = stanza_parser.StanzaParser(Parser(name="stanza", model=str(models)))
    parser.parse([["Ready", "."]])
    loaded = time.process_time()
    sentences = [words[at : at + length] for at in range(0, max(TOKENS, batch), length)]
    parser.parse(sentences)
    speed = sum(map(len, sentences)) / (time.process_time() - loaded)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(
        f"batch {batch}, length {length}, threads {threads}: {speed:.0f} tokens a CPU second, "
        f"{megabytes} MB, loaded in {loaded - started:.1f} s"
    )


def measure_workflow(models: Path, name: str, sentences: list[list[str]], folder: Path) -> None:
    whole, sentence, token = FORMATS[name]
    body = "".join(
        sentence.format("".join(token.format(word, html.escape(word)) for word in words))
        for words in sentences
    )
    folder.mkdir()
    encoding = "cp1252" if name == "ukwac" else "utf-8"
    (folder / "corpus").write_text(whole.format(body), encoding, "replace")
    config = {
        "corpus": {"paths": "corpus", "format": name},
        "parser": {"name": "stanza", "model": str(models)},
    }
    (folder / "config.yaml").write_text(yaml.safe_dump(config))
    run(folder, layout.PSEUDO_DOCUMENTS)
    job = usage_by_rule(folder / "logs")["parse_attribute_sentences"]
    parsed = sum(
        pc.sum(pc.list_value_length(PARSES.read(path)["head"])).as_py()
        for path in folder.glob("results/parses/**/*.parquet")
    )
    print(
        f"{name}: {parsed:,} of {sum(map(len, sentences)):,} tokens parsed, "
        f"in at least {job.cpu:.0f} s of CPU and {job.megabytes:.0f} MB"
    )


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    arguments.add_argument("models", type=Path)
    arguments.add_argument("text", type=Path)
    arguments.add_argument("--only", choices=["settings", "workflow"])
    args = arguments.parse_args()
    models, sentences = args.models.absolute(), read_sentences(args.text)["form"].to_pylist()
    words = [word for sentence in sentences for word in sentence]
    for setting in SETTINGS if args.only != "workflow" else []:
        # A process for each, so that the peak of memory is its own.
        process = multiprocessing.get_context("fork").Process(
            target=measure, args=(models, words, *setting)
        )
        process.start()
        process.join()
    with tempfile.TemporaryDirectory() as scratch:
        for name in FORMATS if args.only != "settings" else []:
            measure_workflow(models, name, sentences[:SENTENCES_A_FORMAT], Path(scratch, name))


if __name__ == "__main__":
    main()
