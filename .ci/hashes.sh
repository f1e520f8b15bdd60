# shellcheck shell=bash
# expect_same_hashes PROGRAM...: that arcade ends each game and scene as this machine's does.
expect_same_hashes() {
  local run runs=(
    {dino,flappy,fish}" --mode classic --bot --jitter 2 --seed 7 --ticks 9000"
    {"dino --mode streak","flappy --mode expert","fish --mode adventure"}" --bot --ticks 9000"
    "balls "{pair,ring,burst,drop,planets,cradle,billiards,gas,pile}" --ticks 300"
  )
  for run in "${runs[@]}"; do
    read -ra run <<<"$run"
    [[ $("$@" simulate "${run[@]}" | jq -er .hash) == $("$ARCADE" simulate "${run[@]}" | jq -er .hash) ]] ||
      { echo "FAILED: another hash for ${run[*]}" >&2 && exit 1; }
  done
}
