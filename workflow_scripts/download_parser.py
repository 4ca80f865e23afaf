from _job import Job, job

from phrasense.corpus.parsing import download_parser
from phrasense.run.config.parser import Parser


@job
def main(job: Job) -> None:
    download_parser(Parser(**job.params.parser))
