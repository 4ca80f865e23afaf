# Snakemake applies this to every run of the workflow.

# After a kill, the same command resumes. The workflow takes a lock of its own,
# which ends with the process, in place of Snakemake's, which would be left behind.
rerun-incomplete: true
nolock: true

# The default scheduler starts a solver each time that it chooses a job.
scheduler: greedy

# Without "code", which goes by a script's date. Each rule has a fingerprint of its
# code among its params, and reformatting or reinstalling doesn't change that.
rerun-triggers: [mtime, params, input, software-env]
