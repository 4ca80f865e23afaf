from _job import Job, job

from phrasense.corpus.parse_store import ParseStore
from phrasense.corpus.parsers.loading import keep_torch_from_spacy
from phrasense.phrases.usages import confirmed_usages
from phrasense.run.config.parser import Parser
from phrasense.run.schemas.idioms import CANDIDATES, USAGES


@job
def main(job: Job) -> None:
    parser = Parser.of_job(job.params.parser, job.config)
    keep_torch_from_spacy(parser)
    candidates = CANDIDATES.read(job.input.candidates)
    store = ParseStore(job.params.results, parser)
    USAGES.write(job.output[0], confirmed_usages(candidates, parser, store))
