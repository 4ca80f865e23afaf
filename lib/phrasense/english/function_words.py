"""The closed classes of English, in lower case and split as the tokeniser splits them."""

from functools import cache

from phrasense.files.downloads import nltk_folder


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARTICLES = word_set("a an the")
POSSESSIVES = word_set("my your his her its our their thy whose")
DETERMINERS = (
    ARTICLES | POSSESSIVES | word_set("this that these those some any every each no another")
)
REFLEXIVES = word_set(
    "myself yourself himself herself itself oneself ourselves yourselves themselves thyself"
)
PRONOUNS = REFLEXIVES | word_set(
    "i me you he him she her it we us they them thee thou this that these those who which what "
    "there someone somebody something anyone anybody anything everyone everybody everything "
    "nobody nothing"
)
PARTICLES = word_set("up down in out on off over back away around round aside apart together home")
PREPOSITIONS = word_set(
    "about above across after against along among around as at before behind below beneath "
    "between beyond by during for from in into like of off on onto over than through to "
    "towards under until upon with within without"
)
CONJUNCTIONS = word_set("and or but nor yet because although though if when while whereas")
BE = word_set("be am is are was were been being 's 're 'm")
MODALS = word_set("can ca could will wo would shall sha should may might must 'll 'd")
AUXILIARIES = BE | MODALS | word_set("do does did have has had having 've")
NEGATIONS = word_set("not n't never no neither nor hardly scarcely barely")
DEGREES = word_set(
    "very too so quite rather somewhat more most less least really fairly extremely slightly kinda"
)
# Verbs whose adjective describes their subject, as lemmas.
LINKING_VERBS = word_set(
    "be seem look feel sound smell taste appear become get grow turn remain stay prove go run last"
)
# *It arrived broken*
ARRIVING = word_set("arrive come")


@cache
def function_words() -> frozenset[str]:
    """The words that say nothing of a text's topic: NLTK's stop words and a few more."""
    listed = (nltk_folder("stopwords") / "english").read_text(encoding="utf-8")
    return word_set(listed + " n't 'll ca would could also upon within")
