from _job import Job, job

from phrasense.config.corpus import Parser
from phrasense.corpus.parsing import download_parser


@job
def main(job: Job) -> None:
    download_parser(Parser(**job.params.parser))
