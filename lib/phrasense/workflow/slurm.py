"""What the Slurm profile finds out about the cluster."""

import subprocess


def status_command() -> str:
    """`sacct` is installed even where the cluster keeps no accounts, and then never answers."""
    try:
        subprocess.run(["sacct", "--noheader"], check=True, capture_output=True, timeout=30)
    except (OSError, subprocess.SubprocessError):
        return "squeue"
    return "sacct"
