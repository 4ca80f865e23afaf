"""Universal part-of-speech tags for the corpora's own tag sets."""

_TAG_SETS = {
    "treetagger": {
        "ADJ": "JJ JJR JJS",
        "ADP": "IN TO RP",
        "ADV": "RB RBR RBS WRB",
        "AUX": "MD VB VBD VBG VBN VBP VBZ",
        "CCONJ": "CC",
        "DET": "DT PDT",
        "INTJ": "UH",
        "NOUN": "NN NNS",
        "NUM": "CD",
        "PART": "POS",
        "PRON": "PP PP$ PRP PRP$ WP WP$ WDT EX",
        "PROPN": "NP NPS NNP NNPS",
        "PUNCT": "SENT . , : ( ) `` '' \" -LRB- -RRB-",
        "SCONJ": "IN/that",
        "SYM": "SYM $ #",
        "VERB": "VV VVD VVG VVN VVP VVZ VH VHD VHG VHN VHP VHZ",
    },
    "c5": {
        "ADJ": "AJ0 AJC AJS ORD",
        "ADP": "PRF PRP AVP",
        "ADV": "AV0 AVQ",
        "AUX": "VM0 VBB VBD VBG VBI VBN VBZ",
        "CCONJ": "CJC",
        "DET": "AT0 DT0 DTQ",
        "INTJ": "ITJ",
        "NOUN": "NN0 NN1 NN2",
        "NUM": "CRD",
        "PART": "POS TO0 XX0",
        "PRON": "PNI PNP PNQ PNX DPS EX0",
        "PROPN": "NP0",
        "PUNCT": "PUL PUN PUQ PUR",
        "SCONJ": "CJS CJT",
        "SYM": "ZZ0",
        "VERB": " ".join(f"V{verb}{form}" for verb in "VHD" for form in "BDGINZ"),
    },
}
UNIVERSAL_TAGS = {*_TAG_SETS["c5"], "X", "SPACE", "_"}  # SPACE is spaCy's
_TAG_SETS["malt"] = _TAG_SETS["treetagger"]
_UNIVERSAL = {
    scheme: {tag: universal for universal, tags in tag_set.items() for tag in tags.split()}
    for scheme, tag_set in _TAG_SETS.items()
}


def universal_tag(tag: str, scheme: str) -> str:
    return _UNIVERSAL[scheme].get(tag, "X") if scheme in _UNIVERSAL else tag
