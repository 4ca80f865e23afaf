from _job import Job, job

from phrasense.files.downloads import nltk_corpus


@job
def main(job: Job) -> None:
    nltk_corpus(job.wildcards.name)
