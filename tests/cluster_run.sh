#!/usr/bin/env bash
# Run the small project locally and on a one-node Slurm, and compare every table.
# Arguments are targets, for a shorter trial than the whole run.
# Run it as root, in the environment of ./run, with the packages that slurm.sh names.
set -euo pipefail
tests=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
folder=$(mktemp -d)
echo "Working in $folder"
cd "$folder"

python "$tests/support/small_project.py" local
python "$tests/support/small_project.py" cluster
phrasense run -d local "$@" >local.log 2>&1

"$tests/slurm.sh" start slurm
trap '"$tests/slurm.sh" stop slurm' EXIT
phrasense run -d cluster --slurm "$@" \
    --slurm-init-seconds-before-status-checks 2 --seconds-between-status-checks 2 >cluster.log 2>&1

submissions=$(grep -c _slurm_rpc_submit_batch_job slurm/slurmctld.log)  # none is a failure
echo "$submissions submissions"
python "$tests/support/workflow.py" local cluster
