#!/usr/bin/env bash
# Leads from the weights of release 1.0.0 to the built-in ones. Usage: recipe.sh FOLDER
# Games depend on the search that played them, so each step runs the trainer of its own commit.
# Run again, it carries on. A fit may differ in its last bits with another compiler or C library.
set -euo pipefail
repository=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "$1"
cd "$1"

# train COMMIT ARGUMENT...
train() {
    if [[ ! -d $1 ]]; then
        git -C "$repository" archive --prefix="$1/" "$1" | tar -x
    fi
    make -s -C "$1" build/fivefold-train
    "$1/build/fivefold-train" "${@:2}"
}

# fit COMMIT WEIGHTS ARGUMENT...
fit() {
    [[ -e $2 ]] || train "$1" fit --out "$2" "${@:3}"
}

# Games by the weights of 1.0.0, the second two files with branches.
train e44fbcb selfplay 0-1.games --seed 1100 --shard 1 --games 65833 --threads 1
train e44fbcb selfplay 0-2.games --seed 1100 --shard 2 --games 57109 --threads 1
train fad44ca selfplay 1-1.games --seed 1101 --shard 1 --games 3715 --nodes 800 --threads 1
train fad44ca selfplay 1-2.games --seed 1101 --shard 2 --games 3751 --nodes 800 --threads 1

# The network grows its regions and its wider head.
fit e0e99ef a.net ./[01]-?.games --epochs 1 --rate 0.007 --threads 2
fit e0e99ef b.net ./[01]-?.games --epochs 1 --rate 0.005 --threads 1 --seed 2 --weights a.net

train 6ed91f4 selfplay 2-1.games --seed 1102 --shard 1 --games 80555 --nodes 800 --threads 1 --weights b.net
train 6ed91f4 selfplay 2-2.games --seed 1102 --shard 2 --games 28205 --nodes 800 --threads 1 --weights b.net
fit 20d7172 c.net ./2-?.games --epochs 1 --rate 0.004 --threads 1 --seed 3 --weights b.net

# From here on the search has correction history.
train fefa09b selfplay 3-1.games --seed 1103 --shard 1 --games 2906 --nodes 600 --threads 1 --weights b.net
train fefa09b selfplay 4-1.games --seed 1104 --shard 1 --games 42896 --nodes 600 --threads 1 --weights c.net
train fefa09b selfplay 4-2.games --seed 1104 --shard 2 --games 5022 --nodes 600 --threads 1 --weights c.net
fit 20d7172 d.net ./[234]-?.games --epochs 3 --rate 0.004 --threads 2 --seed 4 --weights c.net

train e733a42 selfplay 5-1.games --seed 1105 --shard 1 --games 47245 --nodes 600 --threads 1 --weights d.net
train e733a42 selfplay 5-2.games --seed 1105 --shard 2 --games 46659 --nodes 600 --threads 1 --weights d.net
train e733a42 selfplay 6-1.games --seed 1106 --shard 1 --games 9542 --nodes 2500 --threads 1 --weights d.net
train e733a42 selfplay 6-2.games --seed 1106 --shard 2 --games 9713 --nodes 2500 --threads 1 --weights d.net
fit e733a42 e.net ./[56]-?.games --epochs 1 --rate 0.002 --batch 1024 --threads 2 --seed 5 --weights d.net

# Half of the first layer had fallen idle.
train e733a42 selfplay 7-1.games --seed 1107 --shard 1 --games 57665 --nodes 1200 --threads 1 --weights e.net
train e733a42 selfplay 7-2.games --seed 1107 --shard 2 --games 56306 --nodes 1200 --threads 1 --weights e.net
fit d75ced1 f.net ./7-?.games --revive --epochs 1 --rate 0.0015 --batch 1024 --threads 2 --seed 6 --weights e.net

train d75ced1 selfplay 8-1.games --seed 1108 --shard 1 --games 17749 --nodes 1200 --threads 1 --weights f.net
train d75ced1 selfplay 8-2.games --seed 1108 --shard 2 --games 18164 --nodes 1200 --threads 1 --weights f.net
fit d75ced1 g.net ./[78]-?.games --epochs 1 --rate 0.001 --batch 1024 --threads 2 --seed 7 --weights f.net

train 7e05f89 selfplay 9-1.games --seed 1109 --shard 1 --games 16639 --nodes 1200 --threads 1 --weights g.net
train 7e05f89 selfplay 9-2.games --seed 1109 --shard 2 --games 16932 --nodes 1200 --threads 1 --weights g.net
train 7a27b1f selfplay 10-1.games --seed 11010 --shard 1 --games 15594 --nodes 1200 --threads 1 --weights g.net
train 7a27b1f selfplay 10-2.games --seed 11010 --shard 2 --games 15649 --nodes 1200 --threads 1 --weights g.net
fit 7a27b1f h.net ./[89]-?.games ./10-?.games --epochs 1 --rate 0.0008 --batch 1024 --threads 2 --seed 8 --weights g.net

train 470bd9a selfplay 11-1.games --seed 11011 --shard 1 --games 114076 --nodes 2400 --follow 3 --threads 1 --weights h.net
train 470bd9a selfplay 11-2.games --seed 11011 --shard 2 --games 114633 --nodes 2400 --follow 3 --threads 1 --weights h.net
fit 470bd9a i.net ./11-?.games --epochs 1 --rate 0.0008 --batch 1024 --threads 2 --seed 9 --weights h.net

# The network grows its quadrants.
train 32c9e19 selfplay 13-1.games --seed 11013 --shard 1 --games 141637 --nodes 2400 --follow 4 --threads 1 --weights i.net
train 32c9e19 selfplay 13-2.games --seed 11013 --shard 2 --games 140999 --nodes 2400 --follow 4 --threads 1 --weights i.net
fit 8d6bfc1 j.net ./13-?.games --epochs 1 --rate 0.0008 --batch 1024 --threads 1 --seed 10 --weights i.net

# Starting again from i.net, the fit meets each game once.
train 32c9e19 selfplay 13-1.games --seed 11013 --shard 1 --games 165737 --nodes 2400 --follow 4 --threads 1 --weights i.net
train 32c9e19 selfplay 13-2.games --seed 11013 --shard 2 --games 164563 --nodes 2400 --follow 4 --threads 1 --weights i.net
train 8d6bfc1 selfplay 14-1.games --seed 11014 --shard 1 --games 70740 --nodes 2400 --follow 4 --threads 1 --weights j.net
train 8d6bfc1 selfplay 14-2.games --seed 11014 --shard 2 --games 70391 --nodes 2400 --follow 4 --threads 1 --weights j.net
fit 8d6bfc1 k.net ./1[34]-?.games --epochs 1 --rate 0.0008 --batch 1024 --threads 1 --seed 11 --weights i.net

train dd0fb41 selfplay 15-1.games --seed 11015 --shard 1 --games 38661 --nodes 2400 --follow 4 --threads 1 --weights k.net
train dd0fb41 selfplay 15-2.games --seed 11015 --shard 2 --games 38916 --nodes 2400 --follow 4 --threads 1 --weights k.net
train eaa2951 selfplay 16-1.games --seed 11016 --shard 1 --games 56354 --nodes 2400 --follow 4 --threads 1 --weights k.net
train eaa2951 selfplay 16-2.games --seed 11016 --shard 2 --games 57596 --nodes 2400 --follow 4 --threads 1 --weights k.net
fit eaa2951 l.net ./1[56]-?.games --epochs 1 --rate 0.0008 --batch 1024 --threads 1 --seed 12 --weights k.net

train eaa2951 selfplay 17-1.games --seed 11017 --shard 1 --games 25627 --nodes 2400 --follow 4 --threads 1 --weights l.net
train eaa2951 selfplay 17-2.games --seed 11017 --shard 2 --games 25407 --nodes 2400 --follow 4 --threads 1 --weights l.net
train eaa2951 selfplay 18-2.games --seed 11018 --shard 2 --games 19126 --nodes 7200 --follow 4 --threads 1 --weights l.net
fit b3b94e9 m.net 18-2.games --epochs 1 --rate 0.001 --batch 1024 --threads 1 --weights l.net
train b3b94e9 selfplay 20-1.games --seed 11020 --shard 1 --games 27488 --nodes 10000 --follow 6 --threads 1 --weights m.net
train b3b94e9 selfplay 20-2.games --seed 11020 --shard 2 --games 27164 --nodes 10000 --follow 6 --threads 1 --weights m.net
train b3b94e9 selfplay 22-1.games --seed 11022 --shard 1 --games 133588 --nodes 2400 --follow 4 --threads 1 --weights l.net
train b3b94e9 selfplay 22-2.games --seed 11022 --shard 2 --games 133566 --nodes 2400 --follow 4 --threads 1 --weights l.net

# With this many games, the old ones bear being met again.
fit 645dbeb o.net ./1[3-8]-?.games ./2[02]-?.games --epochs 2 --rate 0.0008 --batch 1024 --threads 1 --seed 14 --weights l.net
