from _job import Job, job

from phrasense.files.downloads import nltk_folder


@job
def main(job: Job) -> None:
    nltk_folder(job.wildcards.name)
