#!/bin/sh
# Runs the bot in a container. Docker's restart policies can restart it every few seconds, and
# Discord resets a token after 1,000 connections in a day, so the waiting is done here.

trap 'kill "$!" 2>/dev/null; wait; exit 0' TERM INT

# In the background, because the shell handles no signal during a foreground command.
run() {
    "$@" &
    wait "$!"
}

while true; do
    run anachrony run
    case $? in
    0) exit 0 ;;
    1)
        echo "The bot stays stopped. Mend the fault above, then start a new container." >&2
        while true; do run sleep 86400; done
        ;;
    *)
        echo "The bot starts again in 3 minutes." >&2
        run sleep 180
        ;;
    esac
done
