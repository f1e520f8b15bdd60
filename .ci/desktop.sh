# shellcheck shell=bash
# A private desktop, sound server and data folder, and the means to play in them.
# SESSION picks the display system: x11, the default, or wayland.

work=$(mktemp -d)
export FOLLET_DATA_DIR=$work/data
export XDG_RUNTIME_DIR=$work/runtime
unset DISPLAY WAYLAND_DISPLAY SWAYSOCK PULSE_SERVER
mkdir -m 700 "$XDG_RUNTIME_DIR"
shots=${SHOTS:-$work}
arcade=${ARCADE:-target/debug/follet-arcade}

clean_up() {
  jobs -p | xargs -r kill 2>/dev/null || true
  wait
  rm -rf "$work"
}
trap clean_up EXIT

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# eventually WHAT COMMAND...: waits up to 30 s for the command to succeed.
eventually() {
  local what=$1 deadline=$((SECONDS + 30))
  shift
  until "$@"; do
    ((SECONDS < deadline)) || fail "$what"
    sleep 0.1
  done
}

# start_xvfb OPTION...: names the new server in x_display.
start_xvfb() {
  Xvfb -displayfd 3 -screen 0 1600x1000x24 -nolisten tcp -noreset "$@" 3>"$work/display" 2>/dev/null &
  eventually "Xvfb did not start" test -s "$work/display"
  x_display=:$(<"$work/display")
}

# A driver defines start_display, has_focus, take_focus, open_other_window, ask_to_close,
# point_at X Y (in pixels of the window), resize WIDTH HEIGHT, shot NAME and set_layout LAYOUT.
case ${SESSION:-x11} in
  x11) source .ci/x11.sh ;;
  wayland) source .ci/wayland.sh ;;
  *) fail "SESSION is $SESSION; set it to x11 or wayland, or unset it" ;;
esac

start_sound_server() {
  export PULSE_SERVER=unix:$work/pulse
  HOME=$work pulseaudio -n --exit-idle-time=-1 --use-pid-file=no \
    -L "module-null-sink sink_name=out rate=48000" \
    -L "module-native-protocol-unix socket=$work/pulse auth-anonymous=1" 2>/dev/null &
  # shellcheck disable=SC2034 # A test stops it.
  sound_server=$!
  eventually "PulseAudio did not start" pactl info >/dev/null 2>&1
}

# launch ARGUMENTS...: starts the arcade and waits until it has the keyboard.
# shellcheck disable=SC2120 # The arguments are optional.
launch() {
  "$arcade" "$@" 2>"$work/stderr" &
  game=$!
  eventually "no window opened for: $*" has_focus
  sleep 0.5
}

is_gone() { ! kill -0 "$game" 2>/dev/null; }

expect_exit() {
  eventually "the arcade did not quit" is_gone
  wait "$game" || fail "the arcade failed: $(<"$work/stderr")"
}

close_window() {
  ask_to_close
  expect_exit
}

# keys KEY...: one in each tick or so, as a menu takes them.
keys() { xdotool key --delay 120 "$@"; }

# hold KEY SECONDS
hold() { xdotool keydown "$1" sleep "$2" keyup "$1"; }

# click X Y, in pixels of the window.
click() {
  point_at "$1" "$2"
  xdotool sleep 0.1 click 1
}

# header NAME FILE: a value from the top of a recording.
header() { awk -v name="$1" '$1 == name { print $2 }' "$2"; }

# expect_replay GAME FILE: prints the report of a recording that replays to its own hash.
expect_replay() {
  local report
  report=$("$arcade" simulate "$1" --inputs "$2")
  [[ $(jq -r .hash <<<"$report") == "$(header hash "$2")" ]] || fail "$2 replays differently"
  echo "$report"
}

# has_records GAME COUNT
has_records() {
  [[ $("$arcade" scores --json | jq "[.$1[]?[]] | length") -ge $2 ]]
}
