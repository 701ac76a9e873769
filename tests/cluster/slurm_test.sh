#!/usr/bin/env bash
# slurm_test.sh HEATPRINT_CLI: runs a benchmark on a one-node Slurm of its own, on the loopback address.
# It needs slurmctld, slurmd, slurm-client and munge, and root; without them it skips.
set -euo pipefail
cli=$1
PATH=$PATH:/usr/sbin
for program in munged mungekey slurmctld slurmd sbatch; do
    command -v $program >/dev/null || exit 77
done
[[ $(id -u) == 0 ]] || exit 77

work=$(mktemp -d)
daemons=()
trap 'status=$?; kill "${daemons[@]}" || true; wait; ((status == 0)) || tail -n 20 "$work"/*.log; rm -rf "$work"' EXIT
cd "$work"
chmod 755 .
mkdir state spool
port=$((20000 + RANDOM % 10000))
export SLURM_CONF=$work/slurm.conf
cat >slurm.conf <<CONF
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=$port
SlurmdPort=$((port + 1))
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthInfo=socket=$work/munge.socket
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
GresTypes=gpu
NodeName=localhost NodeAddr=127.0.0.1 CPUs=4 Gres=gpu:1
PartitionName=all Nodes=localhost Default=YES
CONF
# Any device file can stand in for the GPU that a task asks for.
echo "Name=gpu File=/dev/null" >gres.conf

mungekey --create --keyfile munge.key
munged --foreground --force --key-file munge.key --socket "$work/munge.socket" --pid-file munge.pid --seed-file munge.seed 2>munge.log &
daemons+=($!)
wait_for() { for _ in {1..300}; do "$@" && return; sleep 0.1; done; false; }
wait_for test -S munge.socket
slurmctld -D 2>slurmctld.log &
daemons+=($!)
slurmd -D -N localhost 2>slurmd.log &
daemons+=($!)
is_idle() { [[ $(sinfo --noheader --format %t 2>/dev/null) == idle ]]; }
wait_for is_idle

"$cli" convert sample:motifs:40 -o "it's data"
plan=(benchmark "it's data" sample:networks:40 --methods WL,GIN --folds 2 --epochs 2 --threads 1 --device cpu)
scores() { cut -d, -f1-8 "$1/table.csv"; }
"$cli" "${plan[@]}" -o local

# With its data gone, half of the tasks fail. Only those are submitted again.
"$cli" "${plan[@]}" --plan -o "on cluster"
mv "it's data" away
if "$cli" benchmark --slurm --threads 1 --sbatch="--time=5 --partition=all" -o "on cluster"; then exit 1; fi
[[ $(grep -c ',2,2,' "on cluster/table.csv") == 2 ]]
mv away "it's data"
"$cli" benchmark --slurm --gpu --threads 1 -o "on cluster"
[[ $(ls "on cluster"/slurm/*.log | wc -l) == 6 ]]
[[ $(scontrol show jobs --oneliner | grep -c 'gres.gpu:1') == 2 ]]
diff <(scores local) <(scores "on cluster")
