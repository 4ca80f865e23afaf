"""A small invented corpus with planted answers, its gold tables and its config.

`python tests/support/small_project.py FOLDER` writes them there.
"""

import gzip
import random
import sys
from pathlib import Path

import yaml

# Each attribute's adjectives and nouns.
ATTRIBUTES = {
    "color": ("red blue green yellow", "rose paint sky dress"),
    "size": ("big small huge tiny", "house room army town"),
    "speed": ("fast slow rapid swift", "car train horse runner"),
    "temperature": ("hot cold warm cool", "summer water oven day"),
    "weight": ("heavy massive weighty hefty", "stone load box bag"),
    "shape": ("round square oval flat", "table face ball window"),
}
ATTRIBUTE_FRAMES = (
    "The {attribute} of the {noun} was {adjective}.",
    "We noticed the {adjective} {attribute} of this {noun}.",
    "They found a {noun} with a very {adjective} {attribute}.",
    "The {noun} has a {adjective} {attribute}.",
)
# The words that surround each expression; a phrase's literal uses share those of its words.
COLD = "snow ice winter frost wind blizzard glacier chill"
FEET = "socks boots toes shoes slippers ankles heels sandals"
DOUBT = "wedding contract investors merger bride doubts promise deal"
# A word needs hundreds of sentences outside any phrase, to outweigh the prior on its senses.
SETTINGS = (
    ("the cold", COLD, 300),
    ("the cold air", COLD, 60),
    ("her feet", FEET, 300),
    ("cold feet", f"{COLD} {FEET}", 15),
    ("cold feet", DOUBT, 30),
    ("the air", "lungs oxygen breath breeze smoke clouds balloon kite", 300),
    ("the red wine", "grapes cellar bottle glass cork barrel vineyard harvest", 30),
    ("the wine", "grapes cellar bottle glass cork barrel vineyard harvest", 150),
)
CONFIG = {
    "corpus": {"paths": ["corpus"], "shard_tokens": 40_000},
    "attributes": {
        "gold": {"planted": {"development": "development.tsv", "test": "test.tsv"}},
        "topic_sweep": [6],
        "large_topics": [8],
        "seeds": 1,
        "sweeps": 100,
        "semcor": False,
    },
    "idioms": {
        "phrases": "phrases.tsv",
        "discover": 2,
        "usage": {"planted": "usage.tsv"},
        "ratings": {"planted": "ratings.tsv"},
        "window": 4,
        "sweeps": 40,
        "most_sweeps": 120,
        "senseval": False,
    },
}


def attribute_sentences(rng, number):
    for _ in range(number):
        attribute = rng.choice(list(ATTRIBUTES))
        adjective, noun = (rng.choice(words.split()) for words in ATTRIBUTES[attribute])
        frame = rng.choice(ATTRIBUTE_FRAMES)
        yield frame.format(attribute=attribute, adjective=adjective, noun=noun)


def sentence_with(expression, words, rng):
    first, second, third, fourth, fifth = rng.sample(words.split(), 5)
    return (
        f"After the {first} and the {second}, she had {expression} "
        f"with the {third}, the {fourth} and the {fifth}."
    )


def reworded(sentence):
    """A corpus sentence that starts or ends as a gold sentence does is not learnt from."""
    return sentence.replace("After the", "Before the").replace(" with the", " from the")


def filler_sentences(rng, number):
    """The priors follow corpus frequency, so the planted words must be rare, as real ones are."""
    words = ["".join(rng.choices("bkmptvz", k=5)) for _ in range(500)]
    return [" ".join(rng.choices(words, k=20)).capitalize() + "." for _ in range(number)]


def write_table(path, header, rows):
    path.write_text("".join("\t".join(map(str, row)) + "\n" for row in [header.split(), *rows]))


def write_project(folder):
    rng = random.Random(0)
    (folder / "corpus").mkdir(parents=True)
    (folder / "corpus/attributes.txt").write_text("\n\n".join(attribute_sentences(rng, 800)))
    stories = [
        sentence_with(expression, words, rng)
        for expression, words, number in SETTINGS
        for _ in range(number)
    ] + filler_sentences(rng, 2_000)
    # Without a date, so that every copy has the same checksum.
    packed = gzip.compress("\n\n".join(stories).encode(), mtime=0)
    (folder / "corpus/stories.txt.gz").write_bytes(packed)

    for split, half in (("development", slice(2)), ("test", slice(2, 4))):
        rows = [
            (attribute.upper(), adjective, noun)
            for attribute, (adjectives, nouns) in ATTRIBUTES.items()
            for adjective in adjectives.split()
            for noun in nouns.split()[half]
        ]
        write_table(folder / f"{split}.tsv", "attribute adjective noun", rows)
    usages = [
        ("cold feet", reworded(sentence_with("cold feet", words, rng)), label)
        for label, words in (("literal", f"{COLD} {FEET}"), ("idiomatic", DOUBT))
        for _ in range(10)
    ]
    write_table(folder / "usage.tsv", "phrase sentence label", usages)
    ratings = [("cold feet", 1.5), ("red wine", 4.5), ("cold air", 5), ("white elephant", 0.5)]
    write_table(folder / "ratings.tsv", "phrase rating", ratings)
    write_table(folder / "phrases.tsv", "phrase", [["cold feet"], ["red wine"], ["hot dog"]])
    (folder / "config.yaml").write_text(yaml.safe_dump(CONFIG))


if __name__ == "__main__":
    write_project(Path(sys.argv[1]))
