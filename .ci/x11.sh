# shellcheck shell=bash disable=SC2154 # desktop.sh sets the variables.
# The X11 driver of desktop.sh: Openbox on Xvfb.

start_display() {
  start_xvfb
  export DISPLAY=$x_display
  openbox --startup "touch $work/managed" >/dev/null 2>&1 &
  eventually "the window manager did not start" test -e "$work/managed"
  xdotool mousemove 0 0
}

has_focus() {
  window=$(xdotool getactivewindow 2>/dev/null) &&
    [[ $(xdotool getwindowpid "$window" 2>/dev/null) == "$game" ]]
}

take_focus() { wmctrl -ia "$window"; }

open_other_window() { xev >/dev/null & }

ask_to_close() { wmctrl -ic "$window"; }

point_at() { xdotool mousemove --window "$window" "$1" "$2"; }

resize() { xdotool windowsize --sync "$window" "$1" "$2" sleep 0.5; }

# Without its window, import would wait for a click.
shot() { timeout 10 import -window "$window" "$shots/$1.png"; }

set_layout() { setxkbmap "$1"; }
