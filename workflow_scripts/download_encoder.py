from _job import Job, job

from phrasense.encoder import encode, files


@job
def main(job: Job) -> None:
    encode(["a test"], job.params.model)
    files.MINILM.folder()
    files.ROBERTA.folder()
