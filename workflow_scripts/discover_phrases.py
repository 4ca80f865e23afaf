import pyarrow as pa
from _job import Job, job

from phrasense.idioms.classifier.judging import Classifier
from phrasense.idioms.discovery.ranking import discoveries
from phrasense.run.schemas.discovery import DISCOVERIES, SHORTLIST, SHORTLIST_USES
from phrasense.run.schemas.words import CONTEXT_WORDS
from phrasense.words.context_words import ContextWords


@job
def main(job: Job) -> None:
    uses = pa.concat_tables(map(SHORTLIST_USES.read, job.input.uses))
    words = ContextWords(CONTEXT_WORDS.read(job.input.context_words))
    literal = Classifier(lexicon=False).literal if job.params.uses_encoder else None
    shortlist = SHORTLIST.read(job.input.shortlist)
    DISCOVERIES.write(job.output[0], discoveries(shortlist, uses, words, literal))
