#!/bin/sh
# Up to 0.2.0, Compose named the data's volume after the project's folder. compose.yaml still mounts that volume, at
# folder-data, and the first start copies what it holds into the volume that has a fixed name.
set -eu

if [ -n "$(ls -A folder-data 2>/dev/null)" ] && [ ! folder-data -ef data ] && [ ! -e folder-data/copied ]; then
  if [ -n "$(ls -A data)" ]; then
    echo "Two volumes hold data: the one named after this folder, and the one that DATA_VOLUME names (by default" \
      "keypad-bot_data). Nothing was changed. In .env, set DATA_VOLUME to this folder's: see docker volume ls." >&2
    exit 1
  fi
  cp -Rp folder-data/. data/
  sync
  touch folder-data/copied
  echo "Copied the data from the volume named after this folder, which is no longer used." >&2
fi

exec node dist/main.js "$@"
