# Snakemake's profile for Slurm: `./run --slurm`, or `snakemake --profile resources/slurm`.
# It sets no account or partition, so that yours stand. docs/cluster.md says how to give them.
executor: slurm
jobs: 200
# The most that one submission, a group of short jobs included, asks of a node.
cores: 4
local-cores: 2
latency-wait: 60
# Each retry adds a rule's first amount of memory and time.
retries: 2
keep-going: true

# Jobs of a few seconds share a submission.
groups:
  extract_counts: counting
  index_shard: indexing
  count_sequences: sequences
  sample_shortlist_uses: uses
  collect_idiom_contexts: contexts
  train_controlled_lda: training
  count_vectors: vectors
  define_experiment: experiments
  read_idiom_gold: experiments
  profile_attributes: profiles
  predict_attributes: predictions
  select_attributes: selections
  evaluate_attributes: evaluations
group-components:
  counting: 50
  indexing: 50
  sequences: 50
  uses: 50
  contexts: 50
  training: 8
  vectors: 20
  experiments: 20
  profiles: 10
  predictions: 10
  selections: 10
  evaluations: 10
