#!/usr/bin/env bash
# A real Slurm of one node, on loopback, for trying the cluster profile. Run it as root.
#   apt-get install slurmctld slurmd slurm-client munge
#   tests/slurm.sh start FOLDER
#   tests/slurm.sh stop FOLDER
# Its files lie in FOLDER. It refuses to start on a machine that has a Slurm set up.
set -euo pipefail
[ $# -eq 2 ] || { sed -n '2,5s/^# //p' "$0" >&2; exit 2; }
mkdir -p "$2"
folder=$(cd "$2" && pwd)
export SLURM_CONF=$folder/slurm.conf PATH=$PATH:/usr/sbin
# Snakemake clears SLURM_CONF inside a job, so srun looks here.
link=/etc/slurm/slurm.conf

write_config() {
    local node
    node=$(hostname -s)
    cat >"$SLURM_CONF" <<EOF
ClusterName=phrasense
SlurmctldHost=$node(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket=$folder/munge.socket
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/spool
SlurmctldPidFile=$folder/slurmctld.pid
SlurmdPidFile=$folder/slurmd.pid
SlurmctldLogFile=$folder/slurmctld.log
SlurmdLogFile=$folder/slurmd.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
MinJobAge=3600
NodeName=$node NodeAddr=127.0.0.1 CPUs=4 RealMemory=64000
PartitionName=all Nodes=ALL Default=YES MaxTime=INFINITE State=UP
EOF
}

start() {
    if [ -e "$link" ]; then
        echo "Error: $link exists. Stop that Slurm first, or use it instead." >&2
        exit 1
    fi
    write_config
    ln -sf "$SLURM_CONF" "$link"
    mkdir -p "$folder/state" "$folder/spool"
    mungekey --create --force --keyfile="$folder/munge.key"
    # Without --force, munged refuses a folder under /tmp.
    munged --force --key-file="$folder/munge.key" --socket="$folder/munge.socket" \
        --pid-file="$folder/munged.pid" --log-file="$folder/munged.log" \
        --seed-file="$folder/munged.seed"
    slurmctld -c
    slurmd
    for _ in $(seq 60); do
        [ "$(sinfo --noheader --format=%T 2>/dev/null)" = idle ] && return
        sleep 1
    done
    echo "Error: the node did not come up. See the logs in $folder." >&2
    stop
    exit 1
}

stop() {
    if [ -f "$folder/slurmctld.pid" ]; then
        scancel --partition=all || true
    fi
    for daemon in slurmd slurmctld munged; do
        if [ -f "$folder/$daemon.pid" ]; then
            kill "$(cat "$folder/$daemon.pid")" || true
            rm -f "$folder/$daemon.pid"
        fi
    done
    [ "$(readlink "$link")" != "$SLURM_CONF" ] || rm "$link"
}

case $1 in
start | stop) "$1" ;;
*) echo "Error: say start or stop." >&2 && exit 2 ;;
esac
