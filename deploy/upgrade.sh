#!/bin/sh
# Replaces a running Compose deployment with this checkout, one service at a time, so that each game process can
# hand its rooms over to the other.
set -eu
cd "$(dirname "$0")/.."

docker compose build
# nginx reads its files only as it starts. Its players reconnect by themselves, and keep their seats.
docker compose up --detach --no-deps --wait --force-recreate nginx
for service in game1 game2 worker; do
  docker compose up --detach --no-deps --wait "$service"
done
