# The BNC XML edition: give its Texts folder.
corpus:
  format: bnc
parser:
  name: stanza
