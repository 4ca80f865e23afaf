# ukWaC's 25 gzip files. They have tokens and tags but no trees, and repeat many sentences.
corpus:
  format: ukwac
  drop_duplicates: true
parser:
  name: stanza
