#!/usr/bin/env bash
# Runs a command on a display of its own.
unset WAYLAND_DISPLAY
# A server that resets when its last client leaves would turn away a window that connects just then.
exec xvfb-run --auto-servernum --server-args '-screen 0 1280x800x24 -noreset' "$@"
