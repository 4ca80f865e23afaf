# phrasense's settings; docs/configuration.md lists every key. A commented key shows an example.
# Relative paths start from the folder that gets results/.

# preset: ukwac               # pukwac, ukwac or bnc: you give only corpus.paths
seed: 0
# systems: [mine.csv, my_model.py]   # your predictions and models, scored beside the papers'

corpus:
  paths: nltk                 # files, folders or globs, also gz, bz2, xz; nltk is NLTK's prose
  # format: auto              # text, wikiextractor, conllu, ukwac, pukwac, bnc, jsonl, parquet
  # drop_duplicates: true     # count a repeated sentence once

parser:
  # name: stanza              # spacy unless a preset says stanza, which needs the stanza extra

encoder:
  # model: none   # MiniLM by default; a sentence-transformers model needs the encoder extra

attributes:
  topic_sweep: [2, 5, 10, 15, 20, 25, 30, 35, 42, 50, 60]   # tried on the ten attributes
  large_topics: [400]         # tried on all attributes, and on the property attributes
  seeds: 3                    # how often each topic model is trained
  # inventory: attributes.tsv # your own attributes, among which queries then choose
  # labels: labels.csv        # phrases with their attributes, which queries learn from at once
  # core_wordnet: core-wordnet.txt
  # gold:
  #   heiplas: {development: HeiPLAS-dev.txt}

idioms:
  # phrases: phrases.tsv      # your own phrases
  # discover: 100             # also model so many of the corpus's likeliest idioms
  # labels: labels.tsv        # phrase, sentence, label: queries learn from them
  # usage:
  #   mine: usage.tsv         # phrase, sentence, label
  # ratings:
  #   mine: ratings.tsv       # phrase, rating
