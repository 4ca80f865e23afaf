# Hartung and Frank's corpus: give the file of pukWaC's section 2. Its own trees are used.
corpus:
  format: pukwac
