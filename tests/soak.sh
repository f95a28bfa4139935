#!/usr/bin/env bash
# Plays fast games under every rule, on many boards and thread counts, and fails on any fault of
# Fivefold's. Each engine process plays many games under a tight memory limit, so growth is a fault.
# A trivial engine that sleeps as long as Fivefold thinks shows what lateness the machine causes.
# Usage: tests/soak.sh BUILD_FOLDER GAMES CONCURRENCY    Run again, it resumes. Needs jq.
set -euo pipefail
build=$1 games=$2 concurrency=$3
out=$build/soak-$games
rules=(freestyle standard renju caro caro6)
sizes=(5 8 12 15 19 20 26 22x7)
pairings=3
runs=$((${#rules[@]} * ${#sizes[@]}))
per_pairing=$(((games + runs * pairings - 1) / (runs * pairings)))

mkdir -p "$out"
run=0
for rule in "${rules[@]}"; do
    for size in "${sizes[@]}"; do
        threads=$((2 + run++ % 3))
        echo "$rule $size, 1 and $threads threads ($run of $runs)"
        "$build/fivefold-match" -each tc=2/0.01 maxmemory=30000000 \
            -engine name=Fivefold cmd="$build/pbrain-fivefold" \
            -engine name=Fivefold-threads cmd="$build/pbrain-fivefold" thread=$threads \
            -engine name=Trivial cmd="$build/mocks/player delay=5 skill=70 seed=$run" \
            -rule "$rule" -boardsize "$size" -games $per_pairing -concurrency "$concurrency" \
            -out "$out/$rule-$size" -resume >"$out/last.log" 2>&1 ||
            { tail "$out/last.log" && exit 1; }
    done
done

jq -rs '"\(map(.games) | add) games", ([.[].engines[]] | group_by(.name)[]
    | "\(.[0].name): \(map(.faults[]) | add) faults, "
      + "worst clock overshoot \(map(.worst_overshoot_ms) | max) ms")' "$out"/*/summary.json

# A foul is unavoidable when every empty point is forbidden.
is_unavoidable_foul() {
    local size=$1 moves=$2
    "$build/fivefold" show "${moves%[a-z]*}" --rule renju --size "$size" --json |
        jq -e '(.forbidden | length) + (.moves | length) == .width * .height' >/dev/null
}

status=0
while read -r rule size game reason moves; do
    if [[ $reason != foul ]] || ! is_unavoidable_foul "$size" "$moves"; then
        echo "FAULT: $reason in game $game of $rule $size; see $out" >&2
        status=1
    fi
done < <(jq -r 'select(.reason != "five" and .reason != "draw")
    | select((if .result == "black" then .white else .black end) != "Trivial")
    | "\(.rule) \(.width)x\(.height) \(.game) \(.reason) \(.moves)"' "$out"/*/games.jsonl)
exit $status
