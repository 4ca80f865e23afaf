# Snakemake's profile for Slurm: `./run --slurm`, or `snakemake --profile resources/slurm`.
# It sets no account or partition, so that yours stand. docs/cluster.md says how to give them.
__use_yte__: true
__definitions__:
  - from phrasense.workflow.slurm import status_command

executor: slurm
jobs: 200
# The most that one job asks of a node.
cores: 4
local-cores: 2
latency-wait: 60
# Each retry adds a rule's first amount of memory and time.
retries: 2
keep-going: true
slurm-status-command: ?status_command()
slurm-init-seconds-before-status-checks: 15

# There are no `groups`. Snakemake 9.27 forms them anew after each checkpoint, but keeps the old list
# of a group's jobs: those that joined it are run, and never counted as finished.
