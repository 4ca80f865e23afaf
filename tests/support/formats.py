"""Invented sentences in every corpus format, with each format's quirks."""

import io
import json

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq

from phrasense.corpus.readers.detection import resolve_format
from phrasense.corpus.reading import read_checked
from phrasense.run.config.corpus import Reading

TEXTS = ["The café was warm.", "Salt & pepper cost < 5 pounds."]
FORMS = [["The", "café", "was", "warm", "."], "Salt & pepper cost < 5 pounds .".split()]  # noqa: SIM905

PUKWAC = """<text id="ukwac:a&b">
<s>
The the DT 1 2 NMOD
café <unknown> NN 2 3 SBJ
was be VBD 3 0 ROOT
warm warm JJ 4 3 PRD
. . SENT 5 3 P
</s>
</text>
<text id="ukwac:c">
<s>
Salt salt NN 1 4 SBJ
& & CC 2 1 CC
pepper pepper NN 3 1 COORD
cost cost VVP 4 0 ROOT
< < SYM 5 0 ROOT
5 @card@ CD 6 7 NMOD
pounds pound NNS 7 4 OBJ
. . SENT 8 4 P
</text>
</s>
"""
CONLLU = """# newdoc
# text = The café was warm.
1 The the DET DT _ 2 det _ _
2-3 caféwas _ _ _ _ _ _ _ _
2 café café NOUN NN _ 4 nsubj _ _
3 was be AUX VBD _ 4 cop _ _
3.1 was be AUX VBD _ _ _ _ _
4 warm warm ADJ JJ _ 0 root _ _
5 . . PUNCT . _ 4 punct _ _

# newdoc
# text = Salt & pepper cost < 5 pounds.
""" + "".join(f"{number} {form}{' _' * 8}\n" for number, form in enumerate(FORMS[1], 1))
BNC = """<bncDoc xml:id="X01"><teiHeader><title>A title</title></teiHeader>
<stext><u><s n="1"><w c5="AT0" hw="the" pos="ART">The </w><pause dur="2"/>
<hi><w c5="NN1" hw="café" pos="SUBST">café </w></hi><!-- a comment -->
<w c5="VBD" hw="be" pos="VERB">was </w><w c5="AJ0-VVB" hw="warm" pos="ADJ">warm</w>
<c c5="PUN">.</c></s><s n="2"><unclear/></s>
<s n="3"><mw><w c5="NN1" hw="salt">Salt </w><w c5="CJC" hw="&amp;">&amp; </w>
<w c5="NN1" hw="pepper">pepper </w></mw><gap/><w c5="VVB" hw="cost">cost </w><c c5="PUN">&lt; </c>
<w c5="CRD" hw="5">5 </w><w c5="NN2" hw="pound">pounds</w><c c5="PUN">.</c></s></u></stext></bncDoc>
"""


def tabbed(text, columns=None):
    """Token lines with tabs for their spaces, and only `columns` if those are given."""

    def convert(line):
        if line.startswith(("#", "<text", "<s", "</")) or not line:
            return line
        cells = line.split(" ")
        return "\t".join(cells[column] for column in columns or range(len(cells)))

    return "\n".join(map(convert, text.split("\n")))


def _parquet():
    buffer = io.BytesIO()
    pq.write_table(pa.table({"id": [1, 2], "Text": TEXTS}), buffer)
    return buffer.getvalue()


def workbook(*sheets):
    book, buffer = openpyxl.Workbook(write_only=True), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


SAMPLES = {
    "text": "The café\nwas warm. Salt & pepper\ncost < 5 pounds.\n".encode(),
    "wikiextractor": "".join(
        f'<doc id="1" title="Food">\nFood\n\n{text}\n</doc>\n' for text in TEXTS
    ).encode(),
    "conllu": tabbed(CONLLU).encode(),
    "pukwac": tabbed(PUKWAC).encode("cp1252"),
    "ukwac": tabbed(PUKWAC, (0, 2, 1)).encode("cp1252"),
    "bnc": BNC.encode(),
    "jsonl": "".join(json.dumps({"text": text}) + "\n" for text in TEXTS).encode(),
    "parquet": _parquet(),
    "json": json.dumps([{"text": text} for text in TEXTS], indent=1).encode(),
    "csv": 'id,text\n1,"{}"\n2,{}\n'.format(*TEXTS).encode(),
    "tsv": "Text\tid\n{}\t1\n{}\t2\n".format(*TEXTS).encode(),
    "xlsx": workbook([["id", "text"], *enumerate(TEXTS)]),
}


def read_file(path, **settings):
    """The rows of the usable sentences, and of the skipped ones."""
    reading = Reading(**settings)
    batches = list(read_checked(path, resolve_format(path, reading), reading))
    return [[row for batch in batches for row in batch[part].to_pylist()] for part in (0, 1)]
