# shellcheck shell=bash disable=SC2154 # desktop.sh sets the variables.
# The Wayland driver of desktop.sh: sway, with Xvfb for its screen, keyboard and mouse.
# Debian has no tool that sends true key codes to a headless sway; xdotool can, through Xvfb.

# Only sway and xdotool are told of the X server, so a game cannot fall back on it.
xdotool() { DISPLAY=$x_display command xdotool "$@"; }

start_display() {
  local home=$work/sway as_user=()
  # A Wayland client repeats keys itself, so the X server must not.
  start_xvfb -r
  mkdir -m 700 "$home"
  cat >"$home/config" <<END
xwayland disable
swaybg_command -
focus_follows_mouse no
mouse_warping none
output * mode 1600x1000
input * xkb_layout us
for_window [title=".*"] border none, floating enable
# Tiled, the other window stays behind the game.
for_window [app_id="wev"] floating disable
exec echo \$WAYLAND_DISPLAY >$home/display
END
  # sway 1.7 does not run as root.
  if ((EUID == 0)); then
    chmod 711 "$work"
    chown -R nobody "$home"
    as_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
  fi
  export SWAYSOCK=$home/ipc
  DISPLAY=$x_display HOME=$home XDG_RUNTIME_DIR=$home WLR_BACKENDS=x11 WLR_RENDERER=pixman \
    "${as_user[@]}" sway --config "$home/config" >"$work/sway.log" 2>&1 &
  (eventually "sway did not start" test -s "$home/display") || fail "$(<"$work/sway.log")"
  WAYLAND_DISPLAY=$home/$(<"$home/display")
  export WAYLAND_DISPLAY
  xdotool mousemove 0 0
}

# ask_sway COMMAND...
ask_sway() {
  local reply
  reply=$(swaymsg -- "$@") || fail "sway refused $*: $reply"
}

# game_window FILTER: applies a jq filter to what sway knows of the game's window.
game_window() {
  swaymsg -t get_tree | jq -er ".. | objects | select(.pid == $game and .shell == \"xdg_shell\") | $1"
}

has_focus() { game_window .focused >/dev/null; }

take_focus() { ask_sway "[pid=$game] focus"; }

open_other_window() { wev >/dev/null & }

ask_to_close() { ask_sway "[pid=$game] kill"; }

point_at() {
  local x y
  read -r x y < <(game_window ".rect | \"\(.x + $1) \(.y + $2)\"")
  xdotool mousemove "$x" "$y"
}

has_size() { game_window ".rect | .width == $1 and .height == $2" >/dev/null; }

resize() {
  ask_sway "[pid=$game] resize set $1 px $2 px, move position center"
  eventually "the window did not become $1 by $2" has_size "$1" "$2"
  sleep 0.5
}

shot() {
  timeout 10 grim -g "$(game_window '.rect | "\(.x),\(.y) \(.width)x\(.height)"')" "$shots/$1.png"
}

set_layout() { ask_sway "input * xkb_layout $1"; }
