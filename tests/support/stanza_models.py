"""Tiny Stanza models, trained by Stanza's own trainers on a few trees."""

import json
import os
import subprocess
import sys

_TRAIN = """
import sys
from stanza.models import lemmatizer, parser, tagger

treebank, folder = sys.argv[1:]

def train(module, processor, options):
    module.main([
        "--train_file", treebank, "--eval_file", treebank, "--shorthand", "en_tiny",
        "--save_dir", f"{folder}/en/{processor}", "--save_name", "tiny.pt",
        "--mode", "train", "--seed", "0", "--cpu", *options.split(),
    ])

small = (
    "--lang en --no_pretrain --no_char --hidden_dim 32 --num_layers 1 --word_emb_dim 16 "
    "--deep_biaff_hidden_dim 32 --dropout 0 --word_dropout 0 --optim adam --lr 0.02 "
    "--max_steps 80 --eval_interval 40 "
)
train(tagger, "pos", small + "--composite_deep_biaff_hidden_dim 8")
train(parser, "depparse", small)
train(lemmatizer, "lemma", "--dict_only")
"""


def train_models(conllu, folder):
    """Fill `folder` as `stanza.download` would."""
    treebank = folder / "train.conllu"
    # Stanza gives a vector only to words that it has seen seven times.
    treebank.write_text(conllu * 8, encoding="utf-8")
    # On a busy machine, PyTorch's threads would mostly wait for each other.
    alone = os.environ | {"OMP_NUM_THREADS": "1"}
    command = [sys.executable, "-c", _TRAIN, treebank, folder]
    subprocess.run(command, check=True, cwd=folder, env=alone)
    processors = dict.fromkeys(("tokenize", "pos", "lemma", "depparse"), "tiny")
    english = {name: {"tiny": {}} for name in processors}
    english |= {"lang_name": "English", "packages": {"default": processors}}
    (folder / "resources.json").write_text(json.dumps({"en": english}))
    return folder
