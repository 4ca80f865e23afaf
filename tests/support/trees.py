"""The same sentences with trees in three schemes, a token as form/lemma/tag/head/relation."""

import pyarrow as pa

from phrasense.corpus.shards import sentence_hashes
from phrasense.run.schemas.corpus import SENTENCES

TREES = {
    "ud": """
The//DET/2/det colour//NOUN/7/nsubj of//ADP/5/case the//DET/5/det car//NOUN/2/nmod
was/be/AUX/7/cop red//ADJ/0/root and//CCONJ/9/cc green//ADJ/7/conj .//PUNCT/7/punct

The//DET/2/det soup//NOUN/3/nsubj has/have/VERB/0/root a//DET/6/det bitter//ADJ/6/amod
taste//NOUN/3/obj .//PUNCT/3/punct

The//DET/2/det train//NOUN/4/nmod:poss 's//PART/2/case speed//NOUN/7/nsubj has/have/AUX/7/aux
been/be/AUX/7/cop high//ADJ/0/root .//PUNCT/7/punct

The//DET/2/det ball//NOUN/4/nsubj is/be/AUX/4/cop small//ADJ/0/root in//ADP/6/case
size//NOUN/4/obl .//PUNCT/4/punct

The//DET/3/det water//NOUN/3/compound temperature//NOUN/4/nsubj remained/remain/VERB/0/root
low//ADJ/4/xcomp .//PUNCT/4/punct
""",
    "clear": """
The//DET/2/det colour//NOUN/6/nsubj of//ADP/2/prep the//DET/5/det car//NOUN/3/pobj
was/be/AUX/0/ROOT red//ADJ/6/acomp and//CCONJ/7/cc green//ADJ/7/conj .//PUNCT/6/punct

The//DET/2/det soup//NOUN/3/nsubj has/have/VERB/0/ROOT a//DET/6/det bitter//ADJ/6/amod
taste//NOUN/3/dobj .//PUNCT/3/punct

The//DET/2/det train//NOUN/4/poss 's//PART/2/case speed//NOUN/6/nsubj has/have/AUX/6/aux
been/be/AUX/0/ROOT high//ADJ/6/acomp .//PUNCT/6/punct

The//DET/2/det ball//NOUN/3/nsubj is/be/AUX/0/ROOT small//ADJ/3/acomp in//ADP/4/prep
size//NOUN/5/pobj .//PUNCT/3/punct

The//DET/3/det water//NOUN/3/compound temperature//NOUN/4/nsubj remained/remain/VERB/0/ROOT
low//ADJ/4/acomp .//PUNCT/4/punct
""",
    "malt": """
The//DT/2/NMOD colour//NN/6/SBJ of//IN/2/NMOD the//DT/5/NMOD car//NN/3/PMOD
was/be/VBD/0/ROOT red//JJ/6/PRD and//CC/7/CC green//JJ/7/COORD .//SENT/6/P

The//DT/2/NMOD soup//NN/3/SBJ has/have/VHZ/0/ROOT a//DT/6/NMOD bitter//JJ/6/NMOD
taste//NN/3/OBJ .//SENT/3/P

The//DT/2/NMOD train//NN/4/NMOD 's//POS/2/NMOD speed//NN/5/SBJ has/have/VHZ/0/ROOT
been/be/VBN/5/VC high//JJ/6/PRD .//SENT/0/ROOT

The//DT/2/NMOD ball//NN/3/SBJ is/be/VBZ/0/ROOT small//JJ/3/PRD in//IN/3/ADV
size//NN/5/PMOD .//SENT/3/P

The//DT/3/NMOD water//NN/3/NMOD temperature//NN/4/SBJ remained/remain/VVD/0/ROOT
low//JJ/4/PRD .//SENT/4/P
""",
}


def sentences(scheme="ud", parsed=True):
    """A SENTENCES table of them."""
    rows = []
    for number, sentence in enumerate(TREES[scheme].strip().split("\n\n"), 1):
        tokens = [token.split("/") for token in sentence.split()]
        forms, lemmas, tags, heads, relations = map(list, zip(*tokens, strict=True))
        row = {"id": f"s:{number}", "document": 0, "text": " ".join(forms), "form": forms}
        row["hash"] = int(sentence_hashes(pa.array([forms]))[0])
        if parsed:
            lemmas = [lemma or form.lower() for lemma, form in zip(lemmas, forms, strict=True)]
            row |= {"lemma": lemmas, "tag": tags, "head": list(map(int, heads))}
            row |= {"relation": relations, "scheme": scheme}
        rows.append(row)
    return SENTENCES.table(rows)
