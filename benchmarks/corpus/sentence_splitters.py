"""Compare sentence splitters on the text of a treebank, for accuracy and speed.

    pip install pysbd syntok blingfire sentencex sentence-splitter
    python benchmarks/corpus/sentence_splitters.py en_ewt.conllu.xz [EVERY]

A paragraph's sentences are joined by spaces, and each splitter must find the boundaries inside it.
EVERY keeps one paragraph in so many. Punkt is trained, without labels, on the text that it splits.
"""

import lzma
import sys
import time
from collections.abc import Callable, Iterable
from itertools import accumulate

from phrasense.english.sentences import sentence_spans

Splitter = Callable[[str], Iterable[str]]


def paragraphs(path: str) -> list[list[str]]:
    found: list[list[str]] = [[]]
    with (lzma.open if path.endswith(".xz") else open)(path, "rt", encoding="utf-8") as lines:
        for line in lines:
            if line.startswith(("# newpar", "# newdoc")):
                found.append([])
            elif line.startswith("# text = "):
                found[-1].append(line.removeprefix("# text = ").strip())
    return [sentences for sentences in found if sentences]


def splitters(text: str) -> dict[str, Splitter]:
    import blingfire
    import pysbd
    import sentencex
    import spacy
    from nltk.tokenize.punkt import PunktSentenceTokenizer
    from sentence_splitter import SentenceSplitter
    from syntok import segmenter

    from phrasense.files.downloads import spacy_model

    rules = spacy.blank("en")
    rules.add_pipe("sentencizer")
    others = ["tok2vec", "tagger", "parser", "attribute_ruler", "lemmatizer", "ner"]
    trained = spacy.load(spacy_model("en_core_web_sm"), exclude=others)
    trained.enable_pipe("senter")
    return {
        "phrasense": lambda text: [text[start:end] for start, end in sentence_spans(text)],
        "every full stop": lambda text: text.replace(". ", ".\n").split("\n"),
        "NLTK Punkt": PunktSentenceTokenizer(text).tokenize,
        "pySBD": pysbd.Segmenter().segment,
        "syntok": lambda text: [
            "".join(token.value for token in sentence)
            for paragraph in segmenter.analyze(text)
            for sentence in paragraph
        ],
        "Bling Fire": lambda text: blingfire.text_to_sentences(text).split("\n"),
        "sentencex": lambda text: list(sentencex.segment("en", text)),
        "Moses (sentence-splitter)": SentenceSplitter("en").split,
        "spaCy sentencizer": lambda text: [each.text for each in rules(text).sents],
        "spaCy senter": lambda text: [each.text for each in trained(text).sents],
    }


def boundaries(sentences: Iterable[str]) -> set[int]:
    """Counted in letters and digits, since some splitters drop spaces and hyphens."""
    ends = list(accumulate(sum(map(str.isalnum, sentence)) for sentence in sentences))
    return set(ends) - {0, *ends[-1:]}


def main(path: str, every: str = "1") -> None:
    gold = paragraphs(path)[:: int(every)]
    texts = [" ".join(sentences) for sentences in gold]
    wanted = [boundaries(sentences) for sentences in gold]
    print(f"{len(gold):,} paragraphs, {sum(map(len, wanted)):,} boundaries inside them")
    print("splitter\tprecision\trecall\tF1\tCPU time, relative")
    first = 0.0
    for name, split in splitters("\n\n".join(texts)).items():
        started = time.process_time()
        answers = [split(text) for text in texts]
        seconds = time.process_time() - started
        first = first or seconds
        found = [boundaries(sentences) for sentences in answers]
        right = sum(len(ours & theirs) for ours, theirs in zip(found, wanted, strict=True))
        precision, recall = right / sum(map(len, found)), right / sum(map(len, wanted))
        f1 = 2 * precision * recall / (precision + recall)
        print(f"{name}\t{precision:.3f}\t{recall:.3f}\t{f1:.3f}\t{seconds / first:.1f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
