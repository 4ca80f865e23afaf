"""Build a tagger, lemmatiser and parser as large as Stanza's English ones, to measure their cost.

    python benchmarks/corpus/stanza_models.py TREEBANK.conllu FOLDER

They have the default sizes of Stanza's trainers and, like its English package, share word vectors
and two character language models. They are hardly trained, so their trees are worthless.
"""

import argparse
import json
from pathlib import Path
from types import ModuleType

import torch
from stanza.models import charlm, lemmatizer, parser, tagger
from stanza.models.common.pretrain import Pretrain, PretrainedWordVocab

NAME = "sized"
VECTORS = (250_000, 100)
SHARED = ("pretrain", "forward_charlm", "backward_charlm")
# Enough for the networks to have an output for nearly every tag and relation.
TRAINING_SENTENCES = 1_000
STEPS = 5


def place(folder: Path, model: str) -> Path:
    (folder / "en" / model).mkdir(parents=True, exist_ok=True)
    return folder / "en" / model / f"{NAME}.pt"


def train(trainer: ModuleType, target: Path, options: str, **files: Path) -> None:
    arguments = ["--shorthand", f"en_{NAME}", "--cpu", *options.split()]
    arguments += ["--save_dir", str(target.parent), "--save_name", target.name]
    for option, path in files.items():
        arguments += [f"--{option}", str(path)]
    trainer.main(arguments)


def write_vectors(words: list[str], target: Path) -> None:
    known = sorted({word.lower() for word in words})
    vocabulary = PretrainedWordVocab(known + [f"<{n}>" for n in range(VECTORS[0] - len(known))])
    vectors = torch.randn(len(vocabulary), VECTORS[1], generator=torch.Generator().manual_seed(0))
    Pretrain(vocab=vocabulary, emb=vectors).save(str(target))


def build(treebank: Path, folder: Path) -> None:
    sentences = treebank.read_text("utf-8").strip().split("\n\n")
    lines = (line for sentence in sentences for line in sentence.splitlines())
    words = [line.split("\t")[1] for line in lines if not line.startswith("#")]
    shared = {model: place(folder, model) for model in SHARED}
    write_vectors(words, shared["pretrain"])

    text, sample, few = (folder / name for name in ("text.txt", "sample.conllu", "few.conllu"))
    text.write_text(" ".join(words[:100]) + "\n", "utf-8")
    spread = sentences[:: max(len(sentences) // TRAINING_SENTENCES, 1)]
    sample.write_text("\n\n".join(spread) + "\n\n", "utf-8")
    few.write_text("\n\n".join(spread[:5]) + "\n\n", "utf-8")

    for direction in ("forward", "backward"):
        options = f"--{direction} --epochs 1 --batch_size 20 --cutoff 1 --no_checkpoint"
        train(charlm, shared[f"{direction}_charlm"], options, train_file=text, eval_file=text)
    files = {
        "train_file": sample,
        "eval_file": few,
        "wordvec_pretrain_file": shared["pretrain"],
        "charlm_forward_file": shared["forward_charlm"],
        "charlm_backward_file": shared["backward_charlm"],
    }
    briefly = f"--lang en --charlm --charlm_shorthand {NAME} --optim adam"
    briefly += f" --max_steps {STEPS} --eval_interval {STEPS}"
    train(tagger, place(folder, "pos"), f"{briefly} --batch_size 5", **files)
    options = f"{briefly} --lr 0.003 --batch_size 100 --no_checkpoint"
    train(parser, place(folder, "depparse"), options, **files)
    # The lemmatiser's network sees only the words that its dictionary lacks, so that is kept whole.
    options = "--num_epoch 1 --sample_train 0.02"
    train(lemmatizer, place(folder, "lemma"), options, train_file=treebank, eval_file=few)

    needs = {"dependencies": [{"model": model, "package": NAME} for model in SHARED]}
    models = {"tokenize": {}, "pos": needs, "lemma": {}, "depparse": needs}
    english: dict[str, object] = {model: {NAME: entry} for model, entry in models.items()}
    english |= {"lang_name": "English", "packages": {"default": dict.fromkeys(models, NAME)}}
    (folder / "resources.json").write_text(json.dumps({"en": english}))


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    arguments.add_argument("treebank", type=Path)
    arguments.add_argument("folder", type=Path)
    args = arguments.parse_args()
    build(args.treebank, args.folder.absolute())


if __name__ == "__main__":
    main()
